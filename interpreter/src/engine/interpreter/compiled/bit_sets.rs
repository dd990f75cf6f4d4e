//! What each instruction on bits does. Each must come to the same as its function in `api`, which works on lists.

use super::code::{Instruction, Label, Members, Rays, Register, SetRegister};
use super::execute::{Obstacle, ValueRegisters, failed};
use crate::engine::Reader;
use crate::engine::api::FieldTest;
use crate::engine::interpreter::budget::SHORT_LIST;
use crate::rules::columns::FaceTest;
use crate::table::Place;
use crate::table::bits::Bits;
use crate::table::ids::{CardId, Cell, Seat, Thing};
use crate::table::planes::Planes;
use crate::table::window::{CellWindow, MOST_WORDS};
use crate::value::{Heap, NONE, Value};

/// A test for more values is left to lists, which charge for each.
const MOST_VALUES_MATCHED: usize = 16;

/// Gives where to jump, if anywhere.
#[inline(always)]
pub(super) fn execute<const N: usize>(
    reader: &mut Reader,
    instruction: &Instruction,
    values: &mut ValueRegisters,
    sets: &mut [[u64; MOST_WORDS]],
) -> Result<Option<Label>, Obstacle> {
    use Instruction::*;
    let table = reader.table;
    // With nothing worked out ahead of it, this `match` and the caller's become one jump.
    let (planes, window) = (|| table.planes(), || &*table.planes().window);
    let get = |set: SetRegister| Bits::<N>::nth(&sets[usize::from(set)], 0);
    // Columns and rows are counted from 1.
    let index = |number: Value| usize::try_from(number.wrapping_sub(1)).unwrap_or(usize::MAX);
    let (to, Bits(words)) = match *instruction {
        Clear { to } => (to, Bits::EMPTY),
        CopySet { to, from } => (to, get(from)),
        Union { to, left, right } => (to, get(left) | get(right)),
        Intersect { to, left, right } => (to, get(left) & get(right)),
        Without { to, left, right } => (to, get(left) - get(right)),

        BoardCells { to, board } => (to, window().board(values.thing(board)?)),
        BoardEmpty { to, board } => (to, window().board(values.thing(board)?) - planes().filled()),
        BoardFilled { to, board } => {
            // Stacks may hold many more cards than there are cells.
            reader.work.budget.spend_aside(table.in_play().len() / 8);
            (to, window().board(values.thing(board)?) & planes().filled())
        }
        BoardOfKind { to, board, kind } => {
            if planes().may_have_attached(kind as usize) {
                return Err(Obstacle::Outgrown);
            }
            reader.work.budget.spend_aside(table.attached().len() / 8);
            (to, window().board(values.thing(board)?) & planes().of_kind(kind as usize))
        }
        Column { to, board, number } => (to, window().column(values.thing(board)?, index(values.get(number)))),
        Row { to, board, number } => (to, window().row(values.thing(board)?, index(values.get(number)))),

        // Here and below, a list that is not negative is a single item.
        FromCells { to, list } if values.get(list) >= 0 => {
            (to, Bits::only(window().bit(Cell::of(values.get(list))).ok_or(Obstacle::Outgrown)?))
        }
        FromCells { to, list } => (to, from_list(reader, values.get(list), |cell| Some(Cell::of(cell)))?),
        FromCards { to, list } => (to, from_list(reader, values.get(list), |card| own_cell(reader, card))?),
        CellsOfCards { to, list } => (to, from_list(reader, values.get(list), |card| table.cell_of(CardId::of(card)))?),

        Empty { to, cells } => (to, get(cells) - planes().filled()),
        Filled { to, cells } => (to, get(cells) & planes().filled()),
        OwnedBy { to, cards, seats } => {
            let seats = values.get(seats);
            let owned = short(reader, &seats)?.iter().map(|&seat| planes().owned_by(Seat::of(seat)));
            (to, get(cards) & owned.fold(Bits::EMPTY, |all, own| all | own))
        }
        OfKind { to, cards, kind } => (to, get(cards) & planes().of_kind(kind as usize)),
        Matching { to, cards, field, values: wanted_values, wanted } => {
            let wanted_values = values.get(wanted_values);
            if reader.items(&wanted_values).len() > MOST_VALUES_MATCHED {
                return Err(Obstacle::Outgrown);
            }
            (to, sift(reader, get(cards), field as usize, FieldTest::OneOf { values: wanted_values, wanted })?)
        }
        Between { to, cards, field, least, most } => {
            let [least, most] = [least, most].map(|end| end.map(|end| values.get(end)));
            let test = FieldTest::between(reader.rules, field as usize, least, most);
            (to, sift(reader, get(cards), field as usize, test)?)
        }

        OlderThan { to, cards, card } => {
            let arrived = reader.piece(values.thing(card)?)?.arrived;
            (to, get(cards).filter(|bit| table.pieces()[planes().card(bit).index()].arrived < arrived))
        }

        AroundList { to, list } if values.get(list) >= 0 => (to, around_one(window(), Cell::of(values.get(list)))?),
        AroundList { to, list } => {
            (to, around(window(), from_list(reader, values.get(list), |cell| Some(Cell::of(cell)))?)?)
        }
        Around { to, cells } => (to, around(window(), get(cells))?),
        Reach { to, from, steps, blocked } => (to, reach(window(), get(from), values.get(steps), get(blocked))?),
        Flood { to, from, through } => (to, flood(window(), get(from), get(through))),
        RaySet { to, rays } => (to, follow(reader, rays, values, get(rays.stops), |_, _| {})?),
        Insert { to, item, of } => {
            let cell = match of {
                Members::Cells => Some(Cell::of(values.get(item))),
                Members::Cards => own_cell(reader, values.get(item)),
            };
            let mut set = get(to);
            set.insert(cell.and_then(|cell| window().bit(cell)).ok_or(Obstacle::Outgrown)?);
            (to, set)
        }
        NextInSet { to, set, of, target } => {
            let Some(bit) = get(set).first() else { return Ok(None) };
            sets[usize::from(set)][bit / 64] ^= 1 << (bit % 64);
            values.set(to, member(planes(), of, bit));
            return Ok(Some(target));
        }

        RayList { to, rays } if values.get(rays.from) >= 0 && values.get(rays.directions) >= 0 => {
            return give(values, to, one_ray(reader, rays, values, get(rays.stops))?);
        }
        RayList { to, rays } => {
            let start = reader.work.heap.len();
            follow(reader, rays, values, get(rays.stops), |heap, bit| heap.push(window().cell(bit).value()))?;
            return give(values, to, made_since(reader, start)?);
        }
        Count { to, set } => return give(values, to, get(set).len() as Value),
        IsEmpty { to, set } => return give(values, to, get(set).is_empty().into()),
        HasCell { to, cells, cell } => {
            return give(values, to, has(window(), &get(cells), Cell::present(values.get(cell))).into());
        }
        HasCard { to, cards, card } => {
            return give(values, to, has(window(), &get(cards), own_cell(reader, values.get(card))).into());
        }
        HasLine { to, cells, length } => {
            let length = values.get(length);
            reader.work.budget.spend_aside(window().size * length.clamp(0, 256) as usize / 16);
            return give(values, to, window().has_line(get(cells), length).into());
        }
        Columns { to, cells } => {
            let start = reader.work.heap.len();
            window().columns(get(cells)).for_each(|column| reader.work.heap.push(column as Value + 1));
            return give(values, to, made_since(reader, start)?);
        }
        FirstInSet { to, set, of } => {
            return give(values, to, get(set).first().map_or(NONE, |bit| member(planes(), of, bit)));
        }
        LastInSet { to, set, of } => {
            return give(values, to, get(set).last().map_or(NONE, |bit| member(planes(), of, bit)));
        }
        List { to, set, of } => return give(values, to, list(reader, get(set), of)?),
        ListByArrival { to, set, of } => return give(values, to, list_by_arrival(reader, get(set), of)?),
        Keep { to, list, cells, wanted } => {
            let list = values.get(list);
            let cells = get(cells);
            short(reader, &list)?;
            let kept = reader.work.heap.filter(list, |cell| has(window(), &cells, Some(Cell::of(cell))) == wanted);
            return give(values, to, reader.work.allow_heap().map(|()| kept)?);
        }
        _ => unreachable!("it works on values alone"),
    };
    sets[usize::from(to)][..N].copy_from_slice(&words);
    Ok(None)
}

#[inline(always)]
fn give(values: &mut ValueRegisters, to: Register, value: Value) -> Result<Option<Label>, Obstacle> {
    values.set(to, value);
    Ok(None)
}

/// The items of a list that is no longer than a set could be.
#[inline]
fn short<'a>(reader: &'a Reader, list: &'a Value) -> Result<&'a [Value], Obstacle> {
    let items = reader.items(list);
    if items.len() <= SHORT_LIST.min(16 + reader.table.planes().window.size) {
        Ok(items)
    } else {
        Err(Obstacle::Outgrown)
    }
}

#[inline]
fn made_since(reader: &Reader, start: usize) -> Result<Value, Obstacle> {
    reader.work.allow_heap()?;
    Ok(reader.work.heap.since(start))
}

#[inline]
fn member(planes: &Planes, of: Members, bit: usize) -> Value {
    match of {
        Members::Cells => planes.window.cell(bit).value(),
        Members::Cards => planes.card(bit).value(),
    }
}

#[inline]
fn own_cell(reader: &Reader, card: Value) -> Option<Cell> {
    if let Place::Cell(cell) = reader.table.place(CardId::present(card)?) { Some(cell) } else { None }
}

#[inline]
fn has<const N: usize>(window: &CellWindow, set: &Bits<N>, cell: Option<Cell>) -> bool {
    cell.and_then(|cell| window.bit(cell)).is_some_and(|bit| set.contains(bit))
}

#[inline(never)]
fn from_list<const N: usize>(
    reader: &Reader,
    list: Value,
    cell_of: impl Fn(Value) -> Option<Cell>,
) -> Result<Bits<N>, Obstacle> {
    let window = &*reader.table.planes().window;
    let mut set = Bits::EMPTY;
    for &item in short(reader, &list)? {
        if let Some(cell) = cell_of(item) {
            set.insert(window.bit(cell).ok_or(Obstacle::Outgrown)?);
        }
    }
    Ok(set)
}

#[inline(never)]
fn list<const N: usize>(reader: &mut Reader, set: Bits<N>, of: Members) -> Result<Value, Obstacle> {
    let planes = reader.table.planes();
    let heap = &mut reader.work.heap;
    let start = heap.len();
    match of {
        Members::Cells => set.for_each(|bit| heap.push(member(planes, Members::Cells, bit))),
        Members::Cards => set.for_each(|bit| heap.push(member(planes, Members::Cards, bit))),
    }
    made_since(reader, start)
}

/// They are all on one board.
#[inline(never)]
fn list_by_arrival<const N: usize>(reader: &mut Reader, set: Bits<N>, of: Members) -> Result<Value, Obstacle> {
    let table = reader.table;
    let planes = reader.table.planes();
    let heap = &mut reader.work.heap;
    let start = heap.len();
    // They are sorted in the heap, each as its arrival with its bit in the lowest 16 places.
    set.for_each(|bit| heap.push(Value::from(table.pieces()[planes.card(bit).index()].arrived) << 16 | bit as Value));
    let items = heap.since_mut(start);
    items.sort_unstable();
    for item in items {
        *item = member(planes, of, *item as usize & 0xffff);
    }
    made_since(reader, start)
}

#[inline(never)]
fn sift<const N: usize>(
    reader: &mut Reader,
    cards: Bits<N>,
    field: usize,
    test: FieldTest,
) -> Result<Bits<N>, Obstacle> {
    let planes = reader.table.planes();
    match test.of_faces(reader, field)? {
        // Each arm is a loop of its own, with no test of which it is inside.
        Some(test @ FaceTest::AnyOf { .. }) => return Ok(cards.filter(|bit| test.passes(planes.face(bit)))),
        Some(test) => return Ok(cards.filter(|bit| test.passes(planes.face(bit)))),
        None => {}
    }
    let mut stopped = None;
    let passing = cards.filter(|bit| {
        if stopped.is_some() {
            return false;
        }
        test.passes(reader, planes.card(bit), field).unwrap_or_else(|stop| {
            stopped = Some(stop);
            false
        })
    });
    stopped.map_or(Ok(passing), |stop| Err(stop.into()))
}

#[inline]
fn around_one<const N: usize>(window: &CellWindow, cell: Cell) -> Result<Bits<N>, Obstacle> {
    let bit = window.bit(cell).filter(|&bit| !window.rim::<N>().contains(bit)).ok_or(Obstacle::Outgrown)?;
    Ok(if N <= 2 { window.around(Bits::only(bit)) } else { window.around_one(bit) })
}

#[inline(never)]
fn around<const N: usize>(window: &CellWindow, cells: Bits<N>) -> Result<Bits<N>, Obstacle> {
    if (cells & window.rim()).is_empty() { Ok(window.around(cells)) } else { Err(Obstacle::Outgrown) }
}

#[inline(never)]
fn reach<const N: usize>(
    window: &CellWindow,
    from: Bits<N>,
    steps: Value,
    blocked: Bits<N>,
) -> Result<Bits<N>, Obstacle> {
    let (mut found, mut edge) = (from, from);
    for _ in 0..steps {
        edge = around(window, edge)? - blocked - found;
        if edge.is_empty() {
            break;
        }
        found = found | edge;
    }
    Ok(found - from)
}

/// Both are inside the window, so what lies beyond it does not matter.
#[inline(never)]
fn flood<const N: usize>(window: &CellWindow, from: Bits<N>, through: Bits<N>) -> Bits<N> {
    let mut unreached = through - from;
    let mut edge = from;
    while !edge.is_empty() && !unreached.is_empty() {
        edge = window.around(edge) & unreached;
        unreached = unreached - edge;
    }
    through - unreached
}

/// From one cell in one direction.
#[inline]
fn one_ray<const N: usize>(
    reader: &mut Reader,
    rays: Rays,
    values: &ValueRegisters,
    stops: Bits<N>,
) -> Result<Value, Obstacle> {
    let window = &*reader.table.planes().window;
    let heap = &mut reader.work.heap;
    let mut bit = window.bit(Cell::of(values.get(rays.from))).ok_or(Obstacle::Outgrown)?;
    let step = window.step(values.get(rays.directions)).ok_or_else(failed)?;
    let all = window.all::<N>();
    let start = heap.len();
    for _ in 0..values.get(rays.length) {
        let next = bit.wrapping_add_signed(step);
        if !all.contains(next) {
            if window.rim::<N>().contains(bit) {
                return Err(Obstacle::Outgrown);
            }
            break;
        }
        bit = next;
        heap.push(window.cell(bit).value());
        if stops.contains(bit) {
            break;
        }
    }
    made_since(reader, start)
}

/// Gives the cells of the rays, and shows `visit` each in order when it is first met.
#[inline(never)]
fn follow<const N: usize>(
    reader: &mut Reader,
    rays: Rays,
    values: &ValueRegisters,
    stops: Bits<N>,
    mut visit: impl FnMut(&mut Heap, usize),
) -> Result<Bits<N>, Obstacle> {
    let from = values.get(rays.from);
    let directions = values.get(rays.directions);
    let length = values.get(rays.length);
    let (starts, ways) = (short(reader, &from)?.len(), short(reader, &directions)?.len());
    let window = &*reader.table.planes().window;
    let heap = &mut reader.work.heap;
    let (all, rim) = (window.all::<N>(), window.rim::<N>());
    let mut met = Bits::EMPTY;
    let mut passed = 0;
    for start in 0..starts {
        let start = window.bit(Cell::of(heap.get(&from)[start])).ok_or(Obstacle::Outgrown)?;
        for way in 0..ways {
            let step = window.step(heap.get(&directions)[way]).ok_or_else(failed)?;
            let mut bit = start;
            for _ in 0..length {
                if rim.contains(bit) {
                    return Err(Obstacle::Outgrown);
                }
                bit = bit.wrapping_add_signed(step);
                if !all.contains(bit) {
                    break;
                }
                passed += 1;
                if !met.contains(bit) {
                    met.insert(bit);
                    visit(heap, bit);
                }
                if stops.contains(bit) {
                    break;
                }
            }
        }
    }
    // The referee would have listed them all, repeats included.
    if passed > 2 * SHORT_LIST {
        return Err(Obstacle::Outgrown);
    }
    reader.work.budget.spend_aside(starts * ways + passed);
    Ok(met)
}
