//! What the checker knows of a game, also of one with errors.

use super::Checker;
use crate::content::files::Location;
use crate::diagnostic::Span;
use crate::rules::names::Symbol;
use crate::rules::tree::{LocalId, Op};
use crate::rules::types::Type;
use crate::rules::{Origin, Script};
use crate::table::aspects;
use crate::table::ids::{Thing, ZoneId};

fn checked(ruleset: &str) -> Checker {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ruleset.yaml"), format!("format: 1\nplayers: 2\n{ruleset}")).unwrap();
    Checker::run(Origin::read(&Location::disk(folder.path()), Vec::new(), Default::default()).unwrap())
}

fn script_with<'c>(checker: &'c Checker, words: &str) -> &'c Script {
    let has_them = |script: &&Script| script.source.text[script.tree.body.at.clone()].contains(words);
    checker.rules.scripts.iter().rfind(has_them).unwrap()
}

/// The type of the outermost term that is written with just these words.
fn type_of(script: &Script, words: &str) -> Type {
    script.tree.body.all().find(|term| &script.source.text[term.at.clone()] == words).unwrap().ty.clone()
}

fn lines(spans: &[Span]) -> Vec<usize> {
    spans.iter().map(|span| span.line_and_column().0).collect()
}

const WITH_SLIPS: &str = "\
vars: { gold: { per: seat, start: 0 } }
zones: { pot: all }
turn: earn(me.gold + 1); me.hnad.take(me.gold > 2);
functions: |
  fn broken() { let = ; }
  fn earn(sum) { let half = sum / 2; me.gold += half; broken(); }
";

#[test]
fn a_script_with_errors_still_has_a_type_and_a_place_for_each_part() {
    let checker = checked(WITH_SLIPS);
    assert_eq!(Vec::from_iter(checker.faults.iter().map(|fault| fault.code)), ["syntax", "unknown-property"]);
    let turn = script_with(&checker, "hnad");
    assert_eq!(type_of(turn, "me.gold + 1"), Type::Number);
    assert_eq!(type_of(turn, "me.gold > 2"), Type::Bool);
    assert_eq!(type_of(turn, "me.hnad"), Type::Unknown);
    assert!(turn.tree.body.all().any(|term| matches!(*term.op, Op::Faulty(_))));
}

#[test]
fn names_are_known_where_they_are_defined_and_used_whatever_the_errors() {
    let with_a_wrong_declaration = WITH_SLIPS.replace("pot: all", "pot: holder");
    for ruleset in [WITH_SLIPS, &with_a_wrong_declaration] {
        let checker = checked(ruleset);
        let rules = &checker.rules;
        let defined_on = |symbol| rules.names.definition(symbol).unwrap().line_and_column().0;
        assert_eq!((defined_on(Symbol::Variable(0)), lines(&rules.uses_of(Symbol::Variable(0)))), (3, vec![5, 5, 8]));
        assert_eq!((defined_on(Symbol::Function(0)), lines(&rules.uses_of(Symbol::Function(0)))), (7, vec![8]));

        let earn = script_with(&checker, "half");
        let of_sum = earn.tree.mentions.iter().filter(|mention| mention.symbol == Symbol::Local(LocalId(0)));
        let of_sum = Vec::from_iter(of_sum.map(|found| (&earn.source.text[found.at.clone()], found.is_definition)));
        assert_eq!(of_sum, [("sum", false), ("sum", true)]);
    }
}

#[test]
fn the_passes_find_what_a_script_reads_uses_and_costs() {
    let checker = checked(
        "vars: { gold: 0, wood: 0 }\nzones: { pot: all, bin: all }\nturn: debug(rich(1, 2, 3) && long(4))\nfunctions: |
  fn rich(a, b, c) { b + game.wood > game.bin.len }
  fn long(n) { n + n + n + n + n + n + n + n + n + n + n + n + n + n + n + n > me.index }",
    );
    let [rich, long] = ["game.wood", "n + n"].map(|words| &script_with(&checker, words).profile);
    assert_eq!(rich.reads, aspects::PLAY | aspects::var(1) | aspects::zone(ZoneId::at(1)));
    assert_eq!((&rich.used_parameters[..], rich.uses_me, long.uses_me), (&[1][..], false, true));
    assert!(long.cost.steps > rich.cost.steps && long.depth == 17, "{long:?}");
}

#[test]
fn words_are_no_part_of_the_tree_and_cost_nothing() {
    let shape = |words: &str| {
        let turn = format!("turn: if (me.gold > 1){words} {{ pay(){words}; }}");
        let checker = checked(&format!(
            "vars: {{ gold: {{ per: seat, start: 0 }} }}\n{turn}\nfunctions: fn pay() {{ me.gold -= 1; }}"
        ));
        assert!(checker.faults.is_empty(), "{:?}", checker.faults);
        let turn = script_with(&checker, "if (");
        let ops = Vec::from_iter(turn.tree.body.all().map(|term| std::mem::discriminant(&*term.op)));
        ((ops, turn.profile.cost.effort, turn.profile.reads), turn.tree.words.len())
    };
    let ((plain, none), (worded, two)) = (shape(""), shape(".because(`${seats.len} in turn ${game.turn}`)"));
    assert_eq!((plain, none, two), (worded, 0, 2));
}
