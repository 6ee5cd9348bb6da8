use crate::store::formats::Slot;
use crate::store::formats::omok::OmokFile;
use crate::tui::{Context, screen};

screen! {
    pub enum OnlineScreen {
        Unbuilt(crate::tui::screens::menu::Preferences),
    }
}

/// "A friend on the network", from the set-up page.
pub fn start(_ctx: &mut Context) -> OnlineScreen {
    crate::tui::screens::menu::Preferences::default().into()
}

/// `oraksil join`. `current` is the omok game in progress, of any kind.
pub fn join(
    _invitation: &str,
    _current: Option<(Slot, &OmokFile)>,
    ctx: &mut Context,
) -> OnlineScreen {
    start(ctx)
}

/// Continues an unfinished game whose players are `Players::Online`.
pub fn rejoin(_slot: Slot, _file: &OmokFile, _ctx: &mut Context) -> Option<OnlineScreen> {
    None
}
