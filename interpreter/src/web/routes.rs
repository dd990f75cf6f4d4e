//! The addresses that the page uses. Those under `/api/host/KEY` need the host's key, and those under
//! `/api/table/KEY` a seat's or the spectators'. `/api/join/KEY` and `/api/make/KEY` need the class's.
//! No address names a file on disk.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, FromRequestParts, OriginalUri, Path, Query, State};
use axum::http::{StatusCode, header, request::Parts};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Value, json};

use super::connections::BoundedListener;
use super::house::House;
use super::joining::Arrival;
use super::room::Room;
use super::{card_form, guard};
use crate::content::files::Location;
use crate::game::view::Viewer;
use crate::limits;
use crate::sitting::acts::Act;
use crate::sitting::catalogue::{self, DeckChange};
use crate::sitting::kit::{Art, Recipe};
use crate::sitting::record::TableOrder;
use crate::sitting::rulings::Ruling;
use crate::sitting::scene::{self, Trust};
use crate::sitting::{Refusal, Reply, is_same};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/interpreter/src/web/page");

/// How long a request for news is held when there is none.
const PATIENCE: Duration = Duration::from_secs(25);

type Shared = State<Arc<House>>;

/// The threads that a server runs on.
pub(crate) fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    /// Each keeps its own script engines, and may have a file open.
    const WORKERS: usize = 16;
    tokio::runtime::Builder::new_multi_thread().max_blocking_threads(WORKERS).enable_all().build()
}

/// Serves until the program is ended, which may be at any moment.
pub(crate) async fn serve(listener: std::net::TcpListener, house: Arc<House>) -> std::io::Result<()> {
    let host = Router::new()
        .nest("/collections", card_form::host_routes())
        .route("/games", get(games))
        .route("/game", post(game))
        .route("/option", post(option))
        .route("/results", get(results))
        .route("/score-all", post(score_all))
        .route("/class-code", get(class_code))
        .route("/tables", get(tables).post(open))
        .route("/tables/{number}", post(obey).delete(close))
        .route("/tables/{number}/wake", post(wake))
        .route("/tables/{number}/save", get(save))
        .route("/tables/{number}/scenario", post(scenario))
        .route("/code/{seat_key}", get(code));
    let table = Router::new()
        .route("/", get(view).post(act))
        .route("/why", post(why))
        .route("/rules", get(rules))
        .route("/cards", get(cards))
        .route("/deck", post(deck))
        .route("/deck/change", post(change_deck))
        .route("/art", get(art));
    let mut router = Router::new()
        .route("/", get(door))
        .route("/join/{key}", get(index))
        .route("/api/join/{key}", get(class_language).post(join))
        .route("/make/{key}", get(index))
        .nest("/api/make/{key}", card_form::student_routes())
        .route("/host/{key}", get(index))
        .route("/at/{key}", get(index))
        .route("/page/{name}", get(async |Path(name): Path<String>| page_file(&name)))
        .nest("/api/host/{key}", host)
        .nest("/api/table/{key}", table)
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
        .layer(axum::middleware::from_fn_with_state(house.clone(), guard::guard))
        .with_state(house.clone());
    // Some proxies take the sub-path off a request, and some leave it on.
    if let Some(path) = house.settings.address.sub_path() {
        router = router.clone().fallback_service(Router::new().nest_service(path, router));
    }
    axum::serve(BoundedListener::new(listener)?, router).await
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

async fn index() -> Response {
    page_file("index.html")
}

/// The page names its files from where it is, as it may be under a sub-path. This is one folder higher than the others.
async fn door(OriginalUri(asked): OriginalUri) -> Response {
    if !asked.path().ends_with('/') {
        return Redirect::temporary(&format!("{}/", asked.path())).into_response();
    }
    Html(include_str!("page/index.html").replace("../page/", "page/")).into_response()
}

fn page_file(name: &str) -> Response {
    let Some(file) = PAGE.get_file(name) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], file.contents()).into_response()
}

/// Scripts and the disk may take their time, which must not be the server's.
pub(super) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    let failed = || Refusal(StatusCode::INTERNAL_SERVER_ERROR, "The server failed at this request.".into());
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(failed()))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Params {
    pub key: String,
    pub number: u32,
    seat_key: String,
}

pub(super) async fn params(parts: &mut Parts) -> Reply<Params> {
    let params = Path::from_request_parts(parts, &()).await;
    params.map(|Path(params)| params).map_err(|_| Refusal(StatusCode::NOT_FOUND, "There is no such address.".into()))
}

/// A request with the host's key.
pub(super) struct AsHost(pub Arc<House>, pub Params);

impl FromRequestParts<Arc<House>> for AsHost {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, house: &Arc<House>) -> Reply<Self> {
        let params = params(parts).await?;
        if !is_same(&house.settings.host_key, &params.key) {
            return Err(Refusal::forbidden("This is not the host's link."));
        }
        Ok(Self(house.clone(), params))
    }
}

/// A request with the key of a seat or of the spectators. A host who sits there adds their own in a header.
struct Guest {
    room: Arc<Room>,
    viewer: Viewer,
    key: String,
    trust: Trust,
}

impl FromRequestParts<Arc<House>> for Guest {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, house: &Arc<House>) -> Reply<Self> {
        let key = params(parts).await?.key;
        let (room, viewer) = house.admit(&key)?;
        let offered = parts.headers.get("x-host-key").and_then(|value| value.to_str().ok());
        let trust = if offered.is_some_and(|offered| is_same(&house.settings.host_key, offered)) {
            Trust::Host
        } else if house.settings.address.is_shared() {
            Trust::Player
        } else {
            Trust::Designer
        };
        Ok(Self { room, viewer, key, trust })
    }
}

async fn games(AsHost(house, _): AsHost) -> Reply<Json<Value>> {
    blocking(move || Ok(Json(catalogue::games(house.settings.featured.as_ref(), &Location::disk(""))))).await
}

async fn game(_: AsHost, Json(recipe): Json<Recipe>) -> Reply<Json<Value>> {
    blocking(move || catalogue::game(&recipe, &Location::disk("")).map(Json).map_err(Refusal::for_host)).await
}

/// What is wrong with the options of a recipe, if anything is.
async fn option(_: AsHost, Json(recipe): Json<Recipe>) -> Reply<Json<Option<String>>> {
    blocking(move || Ok(Json(recipe.rules(&Location::disk("")).err().map(|error| error.summary())))).await
}

async fn results(AsHost(house, _): AsHost) -> Reply<Json<String>> {
    blocking(move || Ok(Json(house.results()))).await
}

async fn score_all(AsHost(house, _): AsHost) -> Reply<Json<()>> {
    blocking(move || house.score_all().map(Json)).await
}

async fn class_language(State(house): Shared, Path(key): Path<String>) -> Reply<Json<Option<Value>>> {
    if !is_same(&house.settings.class_key, &key) {
        return Ok(Json(None));
    }
    blocking(move || Ok(Json(house.class_language()))).await
}

/// Answers with the key of a seat, or with nothing while none is free.
async fn join(State(house): Shared, Path(key): Path<String>, Json(arrival): Json<Arrival>) -> Reply<Json<Value>> {
    if !is_same(&house.settings.class_key, &key) {
        return Err(Refusal::forbidden("This is not the class's link. Ask the host for the code."));
    }
    blocking(move || Ok(Json(json!({ "seat": house.welcome(arrival)? })))).await
}

async fn tables(AsHost(house, _): AsHost) -> Reply<Json<Value>> {
    blocking(move || Ok(Json(house.overview()))).await
}

#[derive(Deserialize)]
struct Opening {
    order: TableOrder,
    count: usize,
}

async fn open(AsHost(house, _): AsHost, Json(opening): Json<Opening>) -> Reply<Json<Vec<u32>>> {
    if opening.count == 0 {
        return Err(Refusal::new("Open one table or more."));
    }
    blocking(move || house.open(&opening.order, opening.count).map(Json).map_err(Refusal::for_host)).await
}

async fn obey(AsHost(house, params): AsHost, Json(ruling): Json<Ruling>) -> Reply<Json<()>> {
    blocking(move || house.room(params.number)?.obey(ruling).map(Json)).await
}

async fn close(AsHost(house, params): AsHost) -> Reply<Json<()>> {
    blocking(move || house.close(params.number).map(Json)).await
}

async fn wake(AsHost(house, params): AsHost) -> Reply<Json<()>> {
    blocking(move || house.wake(params.number).map(Json)).await
}

async fn save(AsHost(house, params): AsHost) -> Reply<Json<String>> {
    blocking(move || Ok(Json(house.room(params.number)?.sitting().save()))).await
}

async fn scenario(AsHost(house, params): AsHost, Json(name): Json<String>) -> Reply<Json<String>> {
    blocking(move || house.room(params.number)?.sitting().keep_as_scenario(&name).map(Json)).await
}

async fn code(AsHost(house, params): AsHost) -> Reply<Response> {
    house.admit(&params.seat_key)?;
    qr_code(&house.link(&params.seat_key))
}

async fn class_code(AsHost(house, _): AsHost) -> Reply<Response> {
    qr_code(&house.class_link())
}

fn qr_code(link: &str) -> Reply<Response> {
    let code = qrcode::QrCode::new(link).map_err(|why| Refusal::new(why.to_string()))?;
    Ok(picture(code.render::<qrcode::render::svg::Color>().build(), "no-store"))
}

pub(super) fn picture(svg: String, caching: &'static str) -> Response {
    let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::CACHE_CONTROL, caching),
    ];
    (headers, svg).into_response()
}

#[derive(Deserialize)]
struct Seen {
    seen: Option<String>,
}

/// Answers once the scene differs from the one tagged `seen`. The tag is made from the scene alone, so a
/// change that the viewer is not to know of wakes nobody.
async fn view(State(house): Shared, guest: Guest, Query(Seen { seen }): Query<Seen>) -> Reply<Response> {
    let mut shown = guest.room.shown.subscribe();
    let give_up = tokio::time::Instant::now() + PATIENCE;
    loop {
        let (sitting, number) = (shown.borrow_and_update().clone(), guest.room.number);
        let scene = blocking(move || Ok(scene::scene(&sitting, number, guest.viewer, guest.trust).to_string())).await?;
        let mut hasher = DefaultHasher::new();
        scene.hash(&mut hasher);
        let tag = format!("{:x}", hasher.finish());
        if seen.as_ref() != Some(&tag) {
            let body = format!(r#"{{"tag":"{tag}","scene":{scene}}}"#);
            return Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response());
        } else if tokio::time::timeout_at(give_up, shown.changed()).await.is_err() {
            return Ok(Json(()).into_response());
        }
        // The change may have closed the table, or ended this link.
        house.admit(&guest.key)?;
    }
}

async fn act(guest: Guest, Json(act): Json<Act>) -> Reply<Json<()>> {
    let Viewer::Seat(seat) = guest.viewer else { return Err(Refusal::forbidden("Spectators only watch.")) };
    blocking(move || guest.room.act(seat, act).map(Json)).await
}

async fn why(guest: Guest, Json(moves): Json<Vec<String>>) -> Reply<Json<Option<(usize, String)>>> {
    blocking(move || guest.room.sitting().why_not(guest.viewer, &moves).map(Json)).await
}

async fn rules(guest: Guest) -> Reply<Json<Value>> {
    blocking(move || Ok(Json(catalogue::describe(&guest.room.sitting().game.rules)))).await
}

/// Every card of the game: for the host, and for a seat while it builds its deck.
async fn cards(guest: Guest) -> Reply<Json<Value>> {
    let sitting = guest.room.sitting();
    if guest.trust != Trust::Host && !sitting.is_gathering() {
        return Err(Refusal::forbidden("Only the host may browse the cards."));
    }
    blocking(move || Ok(Json(catalogue::cards(&sitting.game.rules)))).await
}

async fn deck(guest: Guest, Json(list): Json<String>) -> Reply<Json<Value>> {
    blocking(move || Ok(Json(catalogue::check_deck(&guest.room.sitting().game.rules, &list)))).await
}

async fn change_deck(guest: Guest, Json(change): Json<DeckChange>) -> Reply<Json<Option<String>>> {
    blocking(move || catalogue::change_deck(&guest.room.sitting().game.rules, &change).map(Json)).await
}

/// The page puts the kit's stamp in the address, so a picture can be kept for good.
async fn art(guest: Guest, Query(wanted): Query<Art>) -> Reply<Response> {
    let svg = blocking(move || Ok(guest.room.sitting().kit.art(&wanted))).await?;
    let svg = svg.ok_or_else(|| Refusal(StatusCode::NOT_FOUND, "There is no such card.".into()))?;
    Ok(picture(svg, "private, max-age=86400, immutable"))
}
