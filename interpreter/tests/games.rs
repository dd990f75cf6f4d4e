//! What must hold of every bundled game.

use crate::support::{GAMES, Project};

#[test]
fn the_built_in_games_have_no_error_and_no_warning() {
    let output = Project::new().run("check");
    assert_eq!(output.stdout, format!("Checked {} games: 0 errors, 0 warnings.\n", GAMES.len()), "{}", output.stderr);
}
