//! Every test that drives Cardwright from outside, as one binary so that it is linked once.

mod card_names;
mod client;
mod pdf;
mod released;
mod serve;
mod support;

mod architecture;
mod corners;
mod decks;
mod errors;
mod from_a_sheet;
mod fuzz;
mod games;
mod lab;
mod long_games;
mod looks;
mod manual;
mod mods;
mod paper;
mod print;
mod promises;
mod pull;
mod rpc;
mod same_as_rhai;
mod sandbox;
mod saves;
mod scenarios;
mod scripts;
mod secrets;
mod sheets;
mod shops;
mod starting;
mod terminal;
mod workbooks;
