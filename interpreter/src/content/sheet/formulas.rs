//! Telling text from formulas: those that failed, and text that a spreadsheet would take for one.

use std::borrow::Cow;

/// What Excel, LibreOffice and Google Sheets show for a formula that failed, in the languages that they come in.
const FAILURES: &str = "\
    #REF! #DIV/0! #VALUE! #NAME? #N/A #NUM! #NULL! #ERROR! #SPILL! #CALC! #FIELD! #BLOCKED! #CONNECT! #BUSY! \
    #UNKNOWN! #PYTHON! #EXTERNAL! #TIMEOUT! #GETTING_DATA \
    #BEZUG! #WERT! #NV #ZAHL! #ÜBERLAUF! #KALK! #FEHLER! #VALEUR! #NOM? #NOMBRE! #NUL! #EPARS! #PROPAGATION! \
    #¡REF! #¡DIV/0! #¡VALOR! #¿NOMBRE? #N/D #¡NUM! #¡NULO! #¡DESBORDAMIENTO! #VALOR! #NOME? #NÚM! #NULO! \
    #DESPEJAR! #RIF! #VALORE! #NULLO! #ESPANSIONE! #VERW! #DEEL/0! #DELING.DOOR.0! #WAARDE! #NAAM? #N/B #GETAL! \
    #LEEG! #OVERLOOP! #ADR! #DZIEL/0! #ARG! #NAZWA? #N/D! #LICZBA! #ZERO! #ODKAZ! #HODNOTA! #NÁZEV? #ČÍSLO! \
    #NENÍ_K_DISPOZICI #DĚLENÍ_NULOU! #REFERENS! #DIVISION/0! #VÄRDEFEL! #NAMN? #SAKNAS! #OGILTIGT! #REFERENCE! \
    #VÆRDI! #VERDI! #NAVN? #I/T #VIITTAUS! #JAKO/0! #ARVO! #NIMI? #PUUTTUU! #LUKU! #HIV! #ZÉRÓOSZTÓ! #ÉRTÉK! \
    #NÉV? #HIÁNYZIK #SZÁM! #BAŞV! #SAYI/0! #DEĞER! #AD? #YOK #SAYI! #ССЫЛКА! #ДЕЛ/0! #ЗНАЧ! #ИМЯ? #Н/Д #ЧИСЛО! #ПУСТО!";
/// LibreOffice's others are one of these words and a number, as in `Err:502`.
const NUMBERED_FAILURES: [&str; 6] = ["Err", "Fehler", "Erro", "Fout", "Błąd", "Ошибка"];

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A program that expects another separator than the comma starts a new cell after these, quotes or not.
const OTHER_SEPARATORS: [char; 3] = [';', '\t', '\n'];
/// A word joiner, which shows as nothing.
const SHIELD: char = '\u{2060}';

pub(super) fn is_failure(text: &str) -> bool {
    if text.starts_with('#') {
        return FAILURES.split(' ').any(|failure| failure == text);
    }
    let Some((word, number)) = text.split_once(':') else { return false };
    NUMBERED_FAILURES.contains(&word.trim_end()) && number.len() == 3 && number.bytes().all(|b| b.is_ascii_digit())
}

/// Such text is written after an apostrophe, which reading takes off again.
pub(super) fn could_be_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(char::is_whitespace) || text.starts_with(FORMULA_STARTS) || is_failure(text)
}

/// Text in which no later part can become a formula, and no character can command a terminal.
pub(super) fn shielded(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if c == SHIELD || (c.is_control() && !matches!(c, '\n' | '\r' | '\t')) {
            safe.push(SHIELD);
            safe.extend(c.escape_unicode());
            continue;
        }
        safe.push(c);
        if OTHER_SEPARATORS.contains(&c) && starts_a_formula(&text[at + 1..]) {
            safe.push(SHIELD);
        }
    }
    safe
}

fn starts_a_formula(text: &str) -> bool {
    text.trim_start_matches('"').starts_with(FORMULA_STARTS)
}

/// Undoes [`shielded`].
pub(super) fn unshielded(text: &str) -> Cow<'_, str> {
    if !text.contains(SHIELD) {
        return text.into();
    }
    let mut parts = text.split(SHIELD);
    let mut plain = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let escaped = part.strip_prefix("\\u{").and_then(|rest| rest.split_once('}'));
        let escaped = escaped.and_then(|(hex, rest)| Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, rest)));
        match escaped {
            Some((c, rest)) => {
                plain.push(c);
                plain.push_str(rest);
            }
            None if plain.ends_with(OTHER_SEPARATORS) && starts_a_formula(part) => plain.push_str(part),
            None => {
                plain.push(SHIELD);
                plain.push_str(part);
            }
        }
    }
    plain.into()
}
