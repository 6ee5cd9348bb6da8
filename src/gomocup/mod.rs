//! The omok engine over the Gomocup protocol.
