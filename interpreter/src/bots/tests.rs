use super::*;
use crate::content::yaml;
use crate::diagnostic::Source;
use crate::engine::moves::Question;
use crate::engine::{Run, Stop};
use crate::table::{Place, Table};
use crate::{Ruleset, Setup, Variant};

fn start(game: &str, seed: u64, given: &str) -> Game {
    let given = (!given.is_empty()).then(|| yaml::parse(&Source::new("given", given)).unwrap());
    Game::new(Ruleset::load(game, &Variant::default()).unwrap(), Setup { seed, given, ..Setup::default() }).unwrap()
}

fn advance(game: &mut Game, moves: usize) {
    for _ in 0..moves {
        Bot::Random.choose(game).unwrap().into_iter().for_each(|chosen| game.make(chosen).unwrap());
    }
}

fn choice(bot: &str, game: &Game) -> String {
    game.spell(&bot.parse::<Bot>().unwrap().choose(game).unwrap().unwrap())
}

/// The table as the seat to move imagines it.
fn imagined(game: &Game, deal: u64) -> Table {
    let mut player = |run: &mut Run, question: &Question| {
        run.redeal(question.seat, Rng::new(deal))?;
        Err(Stop::Asked)
    };
    game.resume(&mut player, |run, _| Table::clone(&run.table))
}

fn faces(table: &Table) -> Vec<Vec<usize>> {
    table.in_zones().map(|(_, cards)| cards.iter().map(|&card| table.piece(card).unwrap().face).collect()).collect()
}

#[test]
fn a_bot_chooses_the_same_in_two_games_that_differ_only_in_what_it_cannot_see() {
    let pairs = [
        ("kuhn-poker", "zones: { p1.hand: [queen], p2.hand: [A], deck: [B] }", ["jack", "king"]),
        (
            "phylogenome",
            "zones: { p1.hand: [e-coli, out-of-order], p1.deck: [maize, A, B], p2.hand: [B], p2.deck: [maize] }",
            ["nobel-prize", "arctic-fox"],
        ),
        ("world-builder", "dice: [1, 2, A, B, A, A, A, B, B]", ["3", "6"]),
    ];
    for (name, given, [a, b]) in pairs {
        for seed in 0..2 {
            let [one, other] = [(a, b), (b, a)].map(|(a, b)| start(name, seed, &given.replace('A', a).replace('B', b)));
            assert_eq!(one.view("p1").unwrap(), other.view("p1").unwrap());
            for bot in ["greedy", "mcts:24"] {
                assert_eq!(choice(bot, &one), choice(bot, &other), "{bot} in {name}");
            }
        }
    }
}

#[test]
fn a_fresh_deal_keeps_what_the_seat_knows_and_forgets_the_rest() {
    for name in ["phylogenome", "ice-age", "ice-age-duel", "hearts", "skirmish"] {
        let mut game = start(name, 5, "");
        for _ in 0..4 {
            advance(&mut game, 2);
            let Some(seat) = game.seat() else { break };
            let mut dealt = game.clone();
            dealt.table = imagined(&game, 1);
            assert_eq!(dealt.view(&seat).unwrap(), game.view(&seat).unwrap(), "{name}");
            assert_ne!(faces(&dealt.table), faces(&game.table), "{name}");

            // Dealing again from the imagined game gives just what dealing from the true one does.
            let mut run = Run::new(&dealt.rules, Engine::Rhai, &dealt.table);
            run.redeal(game.seat_named(&seat).unwrap(), Rng::new(2)).unwrap();
            assert_eq!(faces(&run.table), faces(&imagined(&game, 2)), "{name}");
        }
    }
}

#[test]
fn a_fresh_deal_of_a_whole_pack_holds_each_card_once() {
    let mut game = start("hearts", 1, "");
    advance(&mut game, 19);
    let mut dealt = faces(&imagined(&game, 3)).concat();
    dealt.sort_unstable();
    assert_eq!(dealt, Vec::from_iter(0..52));
}

#[test]
fn piles_that_were_never_shuffled_together_keep_their_own_cards() {
    let folder = tempfile::tempdir().unwrap();
    let ruleset = "format: 1\nname: Piles\nplayers: 1\nzones: { left: nobody, right: nobody }\npieces: [a, b]\n\
        actions: { wait: {} }\nsetup: for n in 0..9 { game.left.create(\"a\"); game.right.create(\"b\"); }";
    std::fs::write(folder.path().join("ruleset.yaml"), ruleset).unwrap();
    let game = start(folder.path().to_str().unwrap(), 0, "");
    assert!(game.table.pieces().iter().all(|piece| piece.seen.is_empty() && piece.place != Place::Nowhere));
    assert_eq!(faces(&imagined(&game, 1)), faces(&game.table));
}

#[test]
fn greedy_takes_a_win_and_mcts_also_blocks_one() {
    let mut game = start("connect-four", 0, "");
    ["drop 1", "drop 7", "drop 1", "drop 7", "drop 1"].iter().for_each(|text| game.play(text).unwrap());
    assert_eq!(choice("mcts:400", &game), "drop 1");
    game.play("drop 4").unwrap();
    assert_eq!([choice("greedy", &game), choice("mcts:20", &game)], ["drop 1", "drop 1"]);
}

#[test]
fn a_bot_is_named_as_it_is_read() {
    for name in ["random", "greedy", "mcts", "mcts:200", "rush", "mcts:200+rush"] {
        assert_eq!(name.parse::<Bot>().unwrap().to_string(), name);
    }
    assert!("mcts:0".parse::<Bot>().unwrap_err().contains("from 1 to"));
    let rules = Ruleset::load("tic-tac-toe", &Variant::default()).unwrap();
    let fault = "gredy".parse::<Bot>().unwrap().strategy(&rules).unwrap_err();
    assert!(crate::diagnostic::Error::from(fault).to_string().contains("did you mean `greedy`"));
}

#[test]
fn a_bot_does_not_read_a_secret_that_a_scenario_gives() {
    let folder = tempfile::tempdir().unwrap();
    let ruleset = "format: 1\nplayers: 2\nvars: { die: { seen_by: nobody } }\nsetup: game.die = roll()\n\
        turn: finish(if me.choose(\"guess\", 1..=6) == game.die { p1 } else { p2 })";
    std::fs::write(folder.path().join("ruleset.yaml"), ruleset).unwrap();
    let guess = |die| choice("greedy", &start(folder.path().to_str().unwrap(), 0, &format!("vars: {{ die: {die} }}")));
    assert!((2..=6).all(|die| guess(die) == guess(1)));
}

#[test]
fn a_search_that_is_stopped_tries_nothing_more() {
    let (game, stop) = (start("connect-four", 0, ""), AtomicBool::new(true));
    let so_far = game.this_turn();
    let situation = Situation { stop: Some(&stop), ..Situation::of(&game, game.decision.as_ref().unwrap(), &so_far) };
    let mut trials = Trials::new(&situation, &[], None, Engine::for_playouts());
    mcts::search(&mut trials, Some(100_000), &mut Rng::new(0));
    assert!(trials.work < limits::WEIGHING_STEPS, "{}", trials.work);
}
