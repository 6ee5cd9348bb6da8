//! What play over the network says.
