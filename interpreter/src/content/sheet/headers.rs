//! The headers that designers use for what every card has.

use crate::content::names::{composed, fold};

/// Each key, and the headers that may mean it, the likeliest first.
const USUAL: [(&str, &str); 7] = [
    (
        "name",
        "name cardname title cardtitle card titel karte nom titre nombre título titulo nome naam nazwa название имя",
    ),
    ("id", "id cardid"),
    (
        "copies",
        "copies qty quantity count amount cardcount numberofcopies numcopies ofcopies numberofcards ofcards copiesindeck \
         indeck howmany howmanycopies howmanycards anzahl menge quantité exemplaires \
         cantidad copias quantidade quantità aantal ilość количество",
    ),
    ("kind", "kind type cardtype typ kartentyp tipo soort тип"),
    (
        "text",
        "text cardtext rulestext ruletext rules rule effect effects effecttext ability abilities abilitytext description \
         whatitdoes desc body oracletext question prompt beschreibung effekt wirkung regeltext texte effet \
         descripción efecto texto descrição descrizione testo tekst opis текст описание эффект",
    ),
    ("picture", "picture art artwork image img illustration imagefile artfile imagepath photo bild imagen imagem"),
    ("credit", "credit credits artist illustrator artcredit"),
];

/// The key that a header usually means, and its rank among the headers for that key.
pub(super) fn usual_key(header: &str) -> Option<(&'static str, usize)> {
    let folded = fold(&composed(header));
    USUAL.iter().find_map(|&(key, headers)| Some((key, headers.split(' ').position(|known| known == folded)?)))
}
