//! Opening a mod, and telling afterwards which mod wrote what.

use std::sync::Arc;

use super::files::Location;
use super::layers::Content;
use super::names::fold;
use super::node::Node;
use super::{de, project, sheet, yaml};
use crate::diagnostic::{Diagnostic, Result, Span};

pub(crate) const MOD_FILE: &str = "mod.yaml";

#[derive(Debug)]
pub(crate) struct Mod {
    /// What it calls itself, or else its file's name.
    pub name: String,
    pub about: Option<String>,
    /// Its files are those of `Content::files` from here to the next mod's.
    pub first_file: usize,
}

/// The folder of each game that a mod is `for`; `None` if this is no such mod.
pub(crate) fn games_for(path: &Location) -> Result<Option<Vec<Location>>> {
    let file = if path.is_folder() { path.join(MOD_FILE) } else { path.clone() };
    let document = match file.source() {
        Ok(source) if file.is_yaml() => yaml::parse(&source)?,
        _ => return Ok(None),
    };
    let Some(games) = document.get("for") else { return Ok(None) };
    let find = |name: &Node| {
        let game = project::find_game(name.text().unwrap_or_default(), &file.parent());
        game.map_err(|error| error.map(|fault| fault.at(&name.span)))
    };
    games.items().iter().map(find).collect::<Result<_>>().map(Some)
}

impl Content {
    pub(super) fn lay_mod(&mut self, path: &Location) -> Result<()> {
        let file = if path.is_folder() { path.inside(MOD_FILE)? } else { path.clone() };
        self.mods.push(Mod { name: path.stem(), about: None, first_file: self.files.len() });
        self.originals.begin_mod(path, &file);
        if sheet::is_sheet(&file) {
            let cards = self.lay_sheet(&file, &Default::default())?;
            self.add_cards(cards);
            return Ok(());
        }
        let mut layer = self.document(&file).map_err(|error| {
            error.map(|fault| match fault.code {
                "format" | "wrong-value" if !file.is_yaml() => {
                    fault.help("a mod is YAML, or a sheet in CSV, TSV, XLSX or ODS")
                }
                _ => fault,
            })
        })?;
        if let Some((about, this)) = layer.shift_remove("about").zip(self.mods.last_mut()) {
            this.about = about.text().map(String::from);
        }
        if let Some((name, this)) = layer.shift_remove("mod").zip(self.mods.last_mut()) {
            this.name = de::read(&name)?;
        }
        if let Some(games) = layer.shift_remove("for") {
            let names: Vec<String> = de::read(&games)?;
            if !self.folders.iter().any(|folder| names.iter().any(|name| fold(name) == fold(&folder.name()))) {
                let game = self.folders.last().map(Location::name).unwrap_or_default();
                let message = format!("this mod is for `{}`, and the game is `{game}`", names.join("`, `"));
                let help = format!("if it suits this game too, add `{game}` to `for`");
                return Err(Diagnostic::error("wrong-game", message).at(&games.span).help(help).into());
            }
        }
        self.lay(layer, &file.parent(), &["mod", "for"])
    }

    /// The index of the mod in which this was written.
    pub fn mod_of(&self, span: &Span) -> Option<usize> {
        let first = self.mods.first()?.first_file;
        let file = first + self.files[first..].iter().position(|(_, source)| Arc::ptr_eq(source, &span.source))?;
        self.mods.iter().rposition(|laid| laid.first_file <= file)
    }

    /// `None` for one of the game's own cards, even if a mod has changed it.
    pub fn mod_that_added(&self, card: &str) -> Option<usize> {
        self.mod_of(&self.cards.get(card)?.get("id")?.span)
    }
}
