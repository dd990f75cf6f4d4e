//! The addresses of the card form. A student's need the class's key, and the host's are under the host's own.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequestParts, Query};
use axum::http::{StatusCode, header, request::Parts};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::Value;

use super::Collections;
use super::dealing::ClassDeal;
use super::review::{CardVerdict, NewCollection};
use super::sending::{FormSender, SentForm};
use crate::content::files::Location;
use crate::form::kinds_of;
use crate::limits;
use crate::sitting::kit::Recipe;
use crate::sitting::{Refusal, Reply, is_same};
use crate::web::house::House;
use crate::web::routes::{AsHost, blocking, params, picture};

/// A photograph that takes longer to arrive would keep the others out.
const UPLOAD_PATIENCE: Duration = Duration::from_secs(30);

pub(in crate::web) fn student_routes() -> Router<Arc<House>> {
    Router::new().route("/", post(news)).merge(form_routes())
}

pub(in crate::web) fn host_routes() -> Router<Arc<House>> {
    Router::new()
        .route("/", get(overview).post(start))
        .route("/kinds", post(kinds))
        .route("/{number}", get(review).post(judge).delete(finish))
        .route("/{number}/open", post(set_open))
        .route("/{number}/face", get(face))
        .route("/{number}/deal", post(deal))
        .route("/{number}/pdf", get(pdf))
        .merge(form_routes())
}

fn form_routes() -> Router<Arc<House>> {
    Router::new()
        .route("/{number}/form", get(form))
        .route("/{number}/photo", post(photo))
        .route("/{number}/proof", post(try_out))
        .route("/{number}/card", post(send))
}

/// A request with the class's key or the host's.
struct FormRequest {
    house: Arc<House>,
    number: u32,
    sender: FormSender,
}

impl FromRequestParts<Arc<House>> for FormRequest {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, house: &Arc<House>) -> Reply<Self> {
        let params = params(parts).await?;
        let sender = if is_same(&house.settings.host_key, &params.key) {
            FormSender::Host
        } else if is_same(&house.settings.class_key, &params.key) {
            FormSender::Student
        } else {
            return Err(Refusal::forbidden("This is not the class's link. Ask the host for the code."));
        };
        Ok(Self { house: house.clone(), number: params.number, sender })
    }
}

/// Waits its turn. The turn lasts as long as the work, even if the browser gives up.
async fn heavy<T: Send + 'static>(
    house: Arc<House>,
    work: impl FnOnce(&Collections) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let turn = house.collections.heavy.clone().acquire_owned().await;
    blocking(move || {
        let _turn = turn;
        work(&house.collections)
    })
    .await
}

async fn news(request: FormRequest, Json(passes): Json<Vec<String>>) -> Reply<Json<Value>> {
    blocking(move || Ok(Json(request.house.collections.news_for(&passes)))).await
}

async fn form(FormRequest { house, number, sender }: FormRequest) -> Reply<Json<Value>> {
    heavy(house, move |all| all.form(number, sender).map(Json)).await
}

async fn photo(FormRequest { house, number, sender }: FormRequest, body: Body) -> Reply<Json<String>> {
    sender.admit_to(&*house.collections.get(number)?)?;
    let _turn = house.collections.uploads.acquire().await;
    let bytes = match tokio::time::timeout(UPLOAD_PATIENCE, axum::body::to_bytes(body, limits::PHOTO_BYTES)).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => {
            let message = format!("A picture may have {} MB.", limits::PHOTO_BYTES >> 20);
            return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, message));
        }
        Err(_) => return Err(Refusal::new("The picture took too long to arrive. Try again, or choose a smaller one.")),
    };
    heavy(house.clone(), move |all| all.add_photo(bytes.into(), sender).map(Json)).await
}

async fn try_out(FormRequest { house, number, sender }: FormRequest, Json(sent): Json<SentForm>) -> Reply<Json<Value>> {
    heavy(house, move |all| all.try_out(number, sent, sender).map(Json)).await
}

async fn send(FormRequest { house, number, sender }: FormRequest, Json(sent): Json<SentForm>) -> Reply<Json<Value>> {
    heavy(house, move |all| all.send(number, sent, sender).map(Json)).await
}

async fn overview(AsHost(house, _): AsHost) -> Json<Value> {
    Json(house.collections.overview())
}

async fn kinds(_: AsHost, Json(recipe): Json<Recipe>) -> Reply<Json<Vec<Arc<str>>>> {
    blocking(move || Ok(Json(kinds_of(&*recipe.rules(&Location::disk("")).map_err(Refusal::for_host)?)))).await
}

async fn start(AsHost(house, _): AsHost, Json(new): Json<NewCollection>) -> Reply<Json<u32>> {
    heavy(house, move |all| all.start(new).map(Json)).await
}

async fn set_open(AsHost(house, params): AsHost, Json(is_open): Json<bool>) -> Reply<Json<()>> {
    heavy(house, move |all| all.set_open(params.number, is_open).map(Json)).await
}

async fn finish(AsHost(house, params): AsHost) -> Reply<Json<()>> {
    heavy(house, move |all| all.finish(params.number).map(Json)).await
}

async fn review(AsHost(house, params): AsHost) -> Reply<Json<Value>> {
    heavy(house, move |all| all.review(params.number).map(Json)).await
}

async fn judge(AsHost(house, params): AsHost, Json(verdict): Json<CardVerdict>) -> Reply<Json<()>> {
    heavy(house, move |all| all.judge(params.number, verdict).map(Json)).await
}

#[derive(Deserialize)]
struct WantedFace {
    id: String,
}

async fn face(AsHost(house, params): AsHost, Query(wanted): Query<WantedFace>) -> Reply<Response> {
    let svg = heavy(house, move |all| all.face(params.number, &wanted.id)).await?;
    Ok(picture(svg.ok_or_else(|| Refusal(StatusCode::NOT_FOUND, "There is no such card.".into()))?, "no-store"))
}

/// Answers with the numbers of the tables. All are opened, or none.
async fn deal(AsHost(house, params): AsHost, Json(deal): Json<ClassDeal>) -> Reply<Json<Vec<u32>>> {
    heavy(house.clone(), move |all| {
        let (collection, class) = all.with_mod(params.number)?;
        let mut opened = Vec::new();
        for order in deal.orders(&collection, &class)? {
            match house.open(&order, 1) {
                Ok(numbers) => opened.extend(numbers),
                Err(error) => {
                    opened.into_iter().try_for_each(|number| house.close(number))?;
                    return Err(Refusal::for_host(error));
                }
            }
        }
        Ok(Json(opened))
    })
    .await
}

#[derive(Deserialize)]
struct WantedPaper {
    paper: String,
}

async fn pdf(AsHost(house, params): AsHost, Query(wanted): Query<WantedPaper>) -> Reply<Response> {
    let paper = wanted.paper.parse().map_err(|why: String| Refusal::new(why))?;
    let bytes = heavy(house, move |all| all.pdf(params.number, paper)).await?;
    Ok(([(header::CONTENT_TYPE, "application/pdf")], bytes).into_response())
}
