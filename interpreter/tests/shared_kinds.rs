//! Kinds that a card set describes, and that each game which takes the set declares again.

use serde_json::Value;

use crate::support::Project;

const PLAY: &str = "players: 2\nactions: { wait: {} }\n";

/// As a game had to declare them in the first release, with a type and a default of its own.
const OWN_FIELDS: &str = "fields: { latin: text, points: number, generation: number, scale: number, move: number, \
    published: text, genome_mb: decimal, genes: number, chromosomes: number, \
    interest: { several_of: [crops, drugs-production, evolutionary-interest, extinction-risk, food-production, \
    pathogen] }, classification: { type: text, default: unknown }, \
    unchecked: { several_of: [generation, published, genome_mb, genes, chromosomes], default: [] } }";

fn card(project: &Project, id: &str) -> Value {
    let output = project.run("cards game --json");
    assert_eq!(output.status, 0, "{}", output.stderr);
    let cards: Vec<Value> = serde_json::from_str(&output.stdout).unwrap();
    cards.into_iter().find(|card| card["id"] == id).unwrap()
}

#[test]
fn a_game_takes_a_sets_fields_and_says_what_the_cards_do() {
    let set = "sets: [{ set: phylogenome, only: species }]\n";
    assert_eq!(card(&Project::with_game(&format!("{PLAY}{set}")), "e-coli")["chromosomes"], 1);

    let project = Project::with_game(&format!(
        "players: 1\n{set}zones: {{ hand: {{ per: seat, seen_by: all }}, discard: all }}
kinds: {{ species: {{ effect: finish(card.latin) }} }}
setup: seats[0].hand.create(\"e-coli\");
actions: {{ play: {{ plays: me.hand }} }}"
    ));
    let played = project.run_with("play game --seats human", "play e-coli\n");
    assert!(played.stdout.contains("Escherichia coli"), "{played:?}");
}

#[test]
fn a_game_that_lists_the_fields_itself_keeps_its_own() {
    let set = "{ set: phylogenome, only: species }";
    let kinds = format!("kinds: {{ species: {{ {OWN_FIELDS} }} }}\n");
    let in_ruleset = Project::with_game(&format!("{PLAY}sets: [{set}]\n{kinds}"));
    let in_earlier_set = Project::with_game(&format!("{PLAY}sets: [ours, {set}]"));
    let in_later_set = Project::with_game(&format!("{PLAY}sets: [{set}, ours]"));
    for project in [in_ruleset, in_earlier_set, in_later_set] {
        project.write("cards/ours.yaml", format!("format: 1\n{kinds}"));
        assert_eq!(card(&project, "e-coli")["classification"], "unknown");
    }
}

#[test]
fn a_game_that_takes_no_species_gets_no_such_kind() {
    let project = Project::with_game(&format!(
        "{PLAY}sets: [{{ set: phylogenome, only: event, scripts: false }}]
kinds: {{ event: {{}}, species: {{}} }}
cards: [{{ id: dodo, kind: species }}]"
    ));
    assert!(card(&project, "dodo")["latin"].is_null());
}

#[test]
fn a_kind_whose_scripts_are_left_out_is_still_declared() {
    let project = Project::with_game(&format!(
        "{PLAY}sets: [{{ set: ice-age, only: species, scripts: false }}]\ncards: [{{ id: thaw, kind: event }}]"
    ));
    assert_eq!(card(&project, "thaw")["needs_rival"], false);
}

#[test]
fn two_sets_of_ones_own_may_not_describe_one_kind() {
    let project = Project::with_game(&format!("{PLAY}sets: [one, two]"));
    let kinds = "format: 1\nkinds: { beast: { fields: { legs: number } } }";
    let output = project.write("cards/one.yaml", kinds).write("cards/two.yaml", kinds).run("check game");
    assert!(output.status == 1 && format!("{output:?}").contains("`kinds` already has `beast`"), "{output:?}");
}
