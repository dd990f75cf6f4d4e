//! `cardwright serve`

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::flags::{TableFlags, VariantFlags};
use super::output::{print, remark, report};
use super::{Done, Failure};
use crate::bots::Bot;
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, listing, printable};
use crate::web::{self, Chair, House, HouseSettings, Recipe, TableOrder, TableStore};

const USUAL_PORT: u16 = 8420;

/// Open a lobby and its tables for browsers. The first line printed has the host's link.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright serve\n  cardwright serve phylogenome --seats human,human\n  \
    cardwright serve --host    # for a class on the same network")]
pub(super) struct Serve {
    /// A game to open a table of at once: its name, or the path of its folder
    game: Option<String>,
    /// The port; 0 for any that is free. By default the one used last, or else 8420
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Let other machines join, by this address or name of this one; with none, by its address on the network
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0")]
    host: Option<String>,
    /// The folder that keeps the tables and their links [default: .cardwright/tables]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// The least time that a bot takes over a move, so that people can follow it
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 700)]
    bot_pause: u16,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    variant: VariantFlags,
}

impl Serve {
    pub fn run(self) -> Done {
        let order = self.order()?;
        let store = match &self.tables {
            None => TableStore::open_usual()?,
            Some(folder) => TableStore::open(folder)?.ok_or_else(|| {
                Diagnostic::error("file-access", format!("another server keeps its tables in `{}`", folder.display()))
                    .help("stop that one, or name another folder with `--tables`")
            })?,
        };
        let mut host = store.host()?;
        let listener = self.listen(host.port)?;
        let bound = listener.local_addr()?;
        host.port = Some(bound.port());
        store.keep_host(&host)?;
        remark(format_args!("Every move is saved in `{}`. Ctrl-C stops the server.", store.folder.display()));

        let address = match &self.host {
            _ if bound.ip().is_unspecified() => SocketAddr::new(network_address(), bound.port()).to_string(),
            Some(name) if name.parse::<IpAddr>().is_err() => format!("{name}:{}", bound.port()),
            _ => bound.to_string(),
        };
        let settings = HouseSettings {
            host_key: host.key.clone(),
            address: format!("http://{address}"),
            shared_as: self.host,
            bot_pause: Duration::from_millis(self.bot_pause.into()),
            featured: order.as_ref().map(|order| order.recipe.clone()),
            warn: |error| report(&error.0),
        };
        let runtime = tokio::runtime::Runtime::new()?;
        let house = House::new(settings, store, runtime.handle().clone());
        let mut lines = vec![format!("Host: http://{address}/host/{}", host.key)];
        for (name, link) in order.map(|order| house.open_or_resume(&order)).transpose()?.unwrap_or_default() {
            lines.push(format!("{}: {link}", printable(&name)));
        }
        print(lines.join("\n"))?;
        Ok(runtime.block_on(web::serve(listener, house))?)
    }

    /// The table that the command line asks for.
    fn order(&self) -> Result<Option<TableOrder>, Failure> {
        let (table, variant) = (&self.table, self.variant.variant());
        let Some(game) = &self.game else {
            let is_bare = table.seats.is_empty()
                && table.players.is_none()
                && table.seed.is_none()
                && table.decks.lists.is_empty();
            let unused = "seats, a seed, decks, mods and options need a game, as in `serve GAME --seed 1`";
            return if is_bare && variant == Default::default() {
                Ok(None)
            } else {
                Err(Failure::Usage(unused.into()))
            };
        };
        let rules = self.variant.load(game)?;
        let setup = table.setup(&rules, 0)?;
        setup.table(&rules)?;
        let chair = |seat: usize| {
            let bot = table.seats.get(seat).map_or((seat > 0).then_some(Bot::OPPONENT), |seat| seat.0);
            let deck = table.deck_of(seat).and_then(|file| Some(Location::disk(file).source().ok()?.text.clone()));
            Chair { bot: bot.map(|bot| bot.to_string()), deck, ..Chair::default() }
        };
        let mods = rules.origin.mods.iter().map(ToString::to_string).collect();
        Ok(Some(TableOrder {
            recipe: Recipe { game: game.clone(), mods, options: variant.options },
            seats: (0..setup.players.unwrap_or(rules.players.least)).map(chair).collect(),
            seed: table.seed,
        }))
    }

    /// Unless a port is named, the last one is tried first, so that the links that were handed out still hold.
    fn listen(&self, last_port: Option<u16>) -> Result<TcpListener, Diagnostic> {
        let host = self.host.as_deref().unwrap_or("127.0.0.1");
        let bind = |port| TcpListener::bind((host, port));
        let listener = match self.port {
            Some(0) => last_port.map_or_else(|| bind(0), |port| bind(port).or_else(|_| bind(0))),
            Some(port) => bind(port),
            None => bind(last_port.unwrap_or(USUAL_PORT)).or_else(|_| bind(0)),
        };
        listener.map_err(|why| {
            Diagnostic::error("cannot-listen", format!("cannot listen on `{host}`: {why}"))
                .help("choose another `--port`; `--host` takes an address or a name of this machine")
        })
    }
}

/// This machine's address on its network. It may have several, so the others are named.
fn network_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|one| one.is_oper_up() && !one.is_loopback() && !one.is_link_local());
    let mut addresses = Vec::from_iter(usable.map(|interface| interface.ip()).filter(IpAddr::is_ipv4));
    // Containers and virtual machines mostly take theirs from 172.16.0.0/12.
    addresses.sort_by_key(|address| matches!(address, IpAddr::V4(address) if address.octets()[0] == 172));
    match addresses.as_slice() {
        [] => remark("This machine seems to be on no network, so the links work here only."),
        [_] => {}
        [_, others @ ..] => {
            let others = listing(&Vec::from_iter(others.iter().map(IpAddr::to_string)), 8);
            remark(format_args!("If others cannot open the links, try `--host` with another address: {others}."));
        }
    }
    addresses.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into())
}
