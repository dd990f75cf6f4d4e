//! The YAML and Rhai in the README and the manual. The tutorial and the board game guide are run by
//! `starting.rs`, and the command lines are parsed by `src/cli/tests.rs`.

use std::path::{Path, PathBuf};

use serde_yaml::Value;

use crate::errors::files_under;
use crate::support::{Project, repository};

/// Declares the names that the manual's fragments use. Each fragment is laid over it.
const BACKDROP: &str = r#"
format: 1
players: [2, 4]
options: { deck_size: 1, turn_limit: 9 }
boards: { board: { square: [2, 1], map: S . } }
zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  discard: { per: seat, seen_by: all }
  table: { per: seat, seen_by: all, in_play: true }
vars:
  gold: { per: seat, start: 0 }
  chips: { per: seat, start: 0 }
  mana: { per: seat, start: 0 }
  shadows: east
kinds:
  event: { announce: event_played }
  spell: {}
  tree: { fields: { size: number } }
  species:
    fields:
      points: number
      rank: number
      scale: number
      weight: number
      latin: text
      suit: text
      year: number
      diet: { one_of: [plant, herbivore] }
      interest: { several_of: [crops] }
signals: { event_played: { seat: seat, card: event }, bought: { card: card } }
modifiable: { sites: { seat: seat }, damage_taken: { hurt: card } }
scripts: [rules.rhai]
cards:
- { id: example, kind: event, args: { target: board.cards } }
- { id: wolf, kind: spell }
actions: { play: { plays: me.hand }, pass: {}, time-up: { unlisted: true } }
"#;
/// What the fragments about looks need besides.
const MAPS_AND_TILES: &str = "
boards:
  island:
    places: [york, hull, leeds]
    routes: [{ joins: york hull, length: 1, ground: coast }, { joins: york leeds, ground: forest }]
zones: { stock: all, waste: all, foundation: all, column: all }
kinds: { tile: { rotates: true, fields: { north: text, east: text, south: text, west: text } } }
cards: [{ id: bank, kind: tile, north: wood, east: brook, south: meadow, west: brook }]
";
const FUNCTIONS: &str = "fn sites(seat) { board.empty }\nfn damage_taken(hurt) { 1 }\nfn road(seat) { 0 }\n";

fn page_files() -> Vec<PathBuf> {
    let files = files_under(&repository().join("docs")).into_iter().chain([repository().join("README.md")]);
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

fn pages() -> Vec<(String, String)> {
    page_files()
        .into_iter()
        .map(|file| (file.file_stem().unwrap().display().to_string(), std::fs::read_to_string(file).unwrap()))
        .collect()
}

fn passes(project: &Project, command: &str, snippet: &str) {
    let output = project.run(command);
    assert_eq!(output.status, 0, "{snippet}\n{}{}", output.stdout, output.stderr);
}

/// Each key of `over`, or each named thing under it, takes the place of that of `base`.
fn lay(base: &mut Value, over: &Value) {
    for (key, value) in over.as_mapping().unwrap() {
        match (base.get_mut(key), value) {
            (Some(Value::Mapping(named)), Value::Mapping(more)) => named.extend(more.clone()),
            _ => base[key] = value.clone(),
        }
    }
}

fn check_yaml(page: &str, text: &str) {
    let snippet: Value = serde_yaml::from_str(text).unwrap_or_else(|fault| panic!("{text}\n{fault}"));
    let has = |keys: &str| keys.split(' ').any(|key| snippet.get(key).is_some());
    let whole = if has("format") { text.into() } else { format!("format: 1\n{text}") };
    let (project, mut ruleset) = (Project::new(), serde_yaml::from_str::<Value>(BACKDROP).unwrap());
    project.write("snippet.yaml", &whole).write("rulesets/game/rules.rhai", FUNCTIONS);
    let mut command = "check game";
    match () {
        () if has("steps") => command = "test --update snippet.yaml",
        () if has("outcomes") => command = "replay snippet.yaml",
        () if has("players") => ruleset = snippet,
        () if has("patch remove") => {
            project.write("our-species.csv", project.run("cards phylogenome --kind species --csv").stdout);
            command = if text.contains("planet") {
                "check world-builder --mod snippet.yaml"
            } else {
                "check phylogenome --mod snippet.yaml"
            };
        }
        () if page == "cues" => {
            let game = text.lines().next().unwrap().strip_prefix("# For ").expect("it names its game");
            ruleset = serde_yaml::from_str(&format!("{{ format: 1, extends: {game} }}")).unwrap();
            project.write("rulesets/game/look.yaml", &whole);
        }
        () if page == "looks" => {
            let fonts = [("Body", dejavu::sans::regular()), ("Body-Bold", dejavu::sans::bold())];
            fonts.iter().for_each(|(name, font)| _ = project.write(&format!("rulesets/game/fonts/{name}.ttf"), font));
            project
                .write("rulesets/game/art/coin.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#);
            let rows = "{ zones: { line: all, trick: all }, actions: { before: {}, last: {} } }";
            for more in [rows, MAPS_AND_TILES] {
                lay(&mut ruleset, &serde_yaml::from_str(more).unwrap());
            }
            let mut look = serde_yaml::from_str("{ format: 1, symbols: { sun: ☀, sapling: i, tree: T } }").unwrap();
            lay(&mut look, &snippet);
            project.write("rulesets/game/look.yaml", serde_yaml::to_string(&look).unwrap());
        }
        () if snippet.is_sequence() => ruleset["cards"] = snippet,
        () if has("when args effect on reacts modifies") => lay(&mut ruleset["cards"][0], &snippet),
        () => lay(&mut ruleset, &snippet),
    }
    project.write("rulesets/game/ruleset.yaml", serde_yaml::to_string(&ruleset).unwrap());
    passes(&project, command, text);
}

#[test]
fn every_block_of_yaml_or_rhai_is_accepted() {
    let mut checked = 0;
    for (page, text) in pages() {
        for block in text.split("```").skip(1).step_by(2) {
            match block.split_once('\n').unwrap() {
                ("yaml", yaml) => check_yaml(&page, yaml),
                ("rhai", rhai) => {
                    // A function is only checked in full where it is called.
                    let name = rhai.trim_start_matches("fn ").split('(').next().unwrap();
                    check_yaml(&page, &format!("functions: {rhai:?}\nturn: debug({name}(me))"));
                }
                _ => continue,
            }
            checked += 1;
        }
    }
    assert!(checked > 20);
}

/// The code in each row of the table that follows a heading, as the lines of one text.
fn recipes(page: &str, heading: &str) -> Vec<String> {
    let text = pages().into_iter().find(|(name, _)| name == page).unwrap().1;
    let lines = text.split_once(heading).unwrap().1.lines().skip_while(|line| !line.starts_with('|'));
    let code = |row: &str| Vec::from_iter(row.split('`').skip(1).step_by(2)).join("\n");
    let recipes = Vec::from_iter(lines.take_while(|line| line.starts_with('|')).skip(2).map(code));
    assert!(recipes.len() > 3);
    recipes
}

#[test]
fn every_recipe_is_accepted() {
    recipes("cards", "## Cookbook").iter().for_each(|keys| check_yaml("cards", keys));
    recipes("mods", "## Patching").iter().for_each(|patch| {
        check_yaml("mods", &format!("abilities: {{ model-organism: Much studied. }}\npatch:\n  {patch}"))
    });
}

#[test]
fn every_link_leads_to_a_file_and_to_a_heading_in_it() {
    for file in page_files() {
        let text = std::fs::read_to_string(&file).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { file.clone() } else { file.with_file_name(path) };
            assert!(target.exists(), "{file:?} links to {link}");
            assert!(anchor.is_empty() || anchors(&target).contains(&anchor.into()), "{file:?} links to {link}");
        }
    }
}

/// What links call the headings of a page: "## The `given` table" is `the-given-table`.
fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches(['#', ' ']));
    let is_dropped = |c: char| !c.is_alphanumeric() && c != '-' && c != '_';
    headings.map(|heading| heading.to_lowercase().replace(' ', "-").replace(is_dropped, "")).collect()
}

#[test]
fn the_program_lists_every_page_in_the_groups_of_the_contents() {
    let list = Project::new().run("manual").stdout;
    assert!(list.starts_with("Guides for players and teachers\n"), "{list}");
    assert!(list.contains("\n\nGuides for designers\n  tutorial      Your first game\n"), "{list}");
    for (page, _) in pages().iter().filter(|(page, _)| page != "README") {
        assert_eq!(list.matches(&format!("\n  {page} ")).count(), 1, "docs/README.md must have one row for {page}");
    }
}

#[test]
fn the_program_prints_its_manual() {
    let project = Project::new();
    assert!(project.run("manual").stdout.contains("api           Script API"));
    assert_eq!(
        project.run("manual Cards.md").stdout,
        std::fs::read_to_string(repository().join("docs/cards.md")).unwrap()
    );
    assert!(project.run("manual tutorail").stderr.contains("did you mean `tutorial`?"));
}
