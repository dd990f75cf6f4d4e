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
use crate::diagnostic::{Diagnostic, Error, listing, printable};
use crate::sitting::kit::Recipe;
use crate::sitting::record::{Chair, TableOrder};
use crate::web::{self, HostLink, House, HouseSettings, PublicUrl, ServerAddress, TableStore};

const USUAL_PORT: u16 = 8420;

/// Open a lobby and its tables for browsers. The first line printed has the host's link.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright serve\n  cardwright serve phylogenome --seats human,human\n  \
    cardwright serve --host    # for a class on the same network\n  \
    cardwright serve --port 8420 --public-url https://example.org/games    # behind a proxy")]
pub(super) struct Serve {
    /// A game to open a table of at once: its name, or the path of its folder
    game: Option<String>,
    /// The port; 0 for any that is free. By default the one used last, or else 8420
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Let other machines join, by this address or name of this one; with none, by its address on the network
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0")]
    host: Option<String>,
    /// The address at which a proxy or a tunnel offers this server, for the links to start with
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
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
        // Files that are broken now need not stop a table that was opened before.
        let players = match self.players() {
            Err(Failure::Files(error)) if TableStore::exists(self.tables.as_deref()) => Err(error),
            players => Ok(players?),
        };
        let store = match &self.tables {
            None => TableStore::open_usual()?,
            Some(folder) => TableStore::open(folder)?.ok_or_else(|| {
                Diagnostic::error("file-access", format!("another server keeps its tables in `{}`", folder.display()))
                    .help("stop that one, or name another folder with `--tables`")
            })?,
        };
        let mut host = store.host()?;
        let listener = self.listen(&host)?;
        let address = self.address(listener.local_addr()?);
        report(self.note_address(&mut host, listener.local_addr()?.port(), &address).as_slice());
        store.keep_host(&host)?;
        let folder = store.folder.clone();

        let mut lines = vec![format!("Host: {}/host/{}", address.base(), host.key)];
        let settings = HouseSettings {
            host_key: host.key,
            class_key: host.class_key,
            address,
            bot_pause: Duration::from_millis(self.bot_pause.into()),
            featured: self.order(0).map(|order| order.recipe),
            warn: |error| report(&error.0),
        };
        let runtime = web::runtime()?;
        let house = House::new(settings, store, runtime.handle().clone());
        for (name, link) in self.table_at(&house, players)?.map(|table| house.introduce(table)).unwrap_or_default() {
            lines.push(format!("{}: {link}", printable(&name)));
        }
        let address = &house.settings.address;
        if address.is_shared() {
            lines.push(format!("Class: {}", house.class_link()));
        }
        if address.public.is_some() {
            remark(format_args!("The proxy must pass its requests on to {}", address.direct));
        }
        remark(format_args!("Every move is saved in `{}`. Ctrl-C stops the server.", folder.display()));
        print(lines.join("\n"))?;
        Ok(runtime.block_on(web::serve(listener, house))?)
    }

    /// How many sit at the table that the command line asks for, if it asks for one. Fails if it cannot be set up.
    fn players(&self) -> Result<Option<usize>, Failure> {
        let table = &self.table;
        let Some(game) = &self.game else {
            let sets_a_table = table.players_named().is_some() || table.seed.is_some() || !table.decks.lists.is_empty();
            if sets_a_table || !self.variant.is_empty() {
                let message = "seats, a seed, decks, mods and options need a game, as in `serve GAME --seed 1`";
                return Err(Failure::Usage(message.into()));
            }
            return Ok(None);
        };
        let rules = self.variant.load(game)?;
        let setup = table.setup(&rules, 0)?;
        setup.table(&rules)?;
        Ok(Some(setup.players.unwrap_or(rules.players.least)))
    }

    /// The table that the command line asks for, with so many seats. It needs none of the game's files.
    fn order(&self, players: usize) -> Option<TableOrder> {
        let (table, variant) = (&self.table, self.variant.variant());
        let chair = |seat: usize| {
            let bot = table.seats.get(seat).map_or((seat > 0).then_some(Bot::OPPONENT), |seat| seat.0);
            let deck = table.deck_of(seat).and_then(|file| Some(Location::disk(file).source().ok()?.text.clone()));
            Chair { bot: bot.map(|bot| bot.to_string()), deck, ..Chair::default() }
        };
        let mods = variant.mods.iter().map(|path| Location::disk(path).to_string()).collect();
        Some(TableOrder {
            recipe: Recipe { game: self.game.clone()?, mods, options: variant.options },
            seats: (0..players).map(chair).collect(),
            seed: table.seed,
        })
    }

    /// The number of the table that the same command opened, unless its game is over, or else of a new one.
    fn table_at(&self, house: &House, players: Result<Option<usize>, Error>) -> Result<Option<u32>, Error> {
        match players {
            Ok(players) => {
                let Some(order) = players.and_then(|players| self.order(players)) else { return Ok(None) };
                match house.unfinished(|known| *known == order) {
                    Some(number) => Ok(Some(number)),
                    None => Ok(house.open(&order, 1)?.pop()),
                }
            }
            Err(error) => {
                let named = self.table.players_named();
                let is_it = |known: &TableOrder| self.order(named.unwrap_or(known.seats.len())).as_ref() == Some(known);
                house.unfinished(is_it).map(Some).ok_or(error)
            }
        }
    }

    fn address(&self, bound: SocketAddr) -> ServerAddress {
        let direct = match &self.host {
            _ if bound.ip().is_unspecified() => SocketAddr::new(network_address(), bound.port()).to_string(),
            Some(name) if name.parse::<IpAddr>().is_err() => format!("{name}:{}", bound.port()),
            _ => bound.to_string(),
        };
        ServerAddress {
            direct: format!("http://{direct}"),
            shared_as: self.host.clone(),
            public: self.public_url.clone(),
        }
    }

    /// Notes where the links lead, and gives a warning if those that were handed out no longer do.
    fn note_address(&self, host: &mut HostLink, port: u16, address: &ServerAddress) -> Option<Diagnostic> {
        let dead = |why: String| {
            Diagnostic::warning("links-changed", format!("{why}, so the links and codes from before are dead"))
        };
        let old_port = host.port.filter(|&old| old != port);
        let is_port_named = self.port.is_some_and(|named| named != 0);
        if !is_port_named && let Some(taken) = old_port {
            host.spare_port = Some(port);
            let help = format!(
                "stop the program that has it and start this again, and they work again; \
                or hand out the new ones, and keep to them with `--port {port}`"
            );
            return Some(dead(format!("port {taken} is taken")).help(help));
        }
        host.port = Some(port);
        let old_base = if address.is_shared() { host.shared_at.replace(address.base()) } else { None };
        let moved = match (old_base, old_port) {
            (Some(old), _) if old != address.base() => format!("the server was at {old}"),
            (None, Some(old)) => format!("the server was on port {old}"),
            _ => return None,
        };
        Some(dead(moved).help("hand out the new ones; every table is as it was"))
    }

    /// Unless a port is named, the last one is tried first, so that the links that were handed out still hold.
    fn listen(&self, last: &HostLink) -> Result<TcpListener, Diagnostic> {
        let host = self.host.as_deref().unwrap_or("127.0.0.1");
        let bind = |port| TcpListener::bind((host, port));
        let or_any = |port| bind(port).or_else(|_| bind(last.spare_port.unwrap_or(0))).or_else(|_| bind(0));
        let listener = match self.port {
            Some(0) => or_any(last.port.unwrap_or(0)),
            Some(port) => bind(port),
            // A proxy is set up for one port.
            None if self.public_url.is_some() => bind(last.port.unwrap_or(USUAL_PORT)),
            None => or_any(last.port.unwrap_or(USUAL_PORT)),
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
