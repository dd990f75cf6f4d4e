//! The instructions. Each names the registers that it reads, and in `to` the one that it writes.

use crate::engine::api::ReadingBody;
use crate::rules::ScriptId;
use crate::rules::tree::Callee;
use crate::table::aspects::Aspects;
use crate::value::Value;

/// Holds a [`Value`]. `me` is in the first and the parameters follow. Constants have registers too. There is one for
/// every byte, so that reading one needs no check.
pub(super) type Register = u8;
pub(super) type RegisterFile = [Value; 256];
/// Holds a set of bits.
pub(super) type SetRegister = u8;
/// Is never written.
pub(super) const EMPTY_SET: SetRegister = 0;
/// The place of an instruction; while code is being written, the number of a label.
pub(super) type Label = u32;

pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    pub calls: Vec<CallSite>,
    /// They have the last registers, from the very last down.
    pub constants: Vec<Value>,
    /// How many registers it has for sets.
    pub sets: usize,
    pub works_on_bits: bool,
    /// What the script and the functions that are inlined in it read, and how deep they could have gone.
    pub reads: Aspects,
    pub nesting: Nesting,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Nesting {
    pub calls: usize,
    pub levels: usize,
}

pub(super) struct CallSite {
    pub callee: Callee,
    /// Of a function of the API that only reads.
    pub body: Option<&'static ReadingBody>,
    pub arguments: Vec<Register>,
}

impl CallSite {
    #[inline(always)]
    pub fn with_arguments<T>(&self, values: &RegisterFile, call: impl FnOnce(&[Value]) -> T) -> T {
        let value = |register: Register| values[usize::from(register)];
        let (few, many): ([Value; 4], Vec<Value>);
        let arguments = if self.arguments.len() <= 4 {
            few = std::array::from_fn(|index| self.arguments.get(index).map_or(0, |&register| value(register)));
            &few[..self.arguments.len()]
        } else {
            many = self.arguments.iter().copied().map(value).collect();
            &many[..]
        };
        call(arguments)
    }
}

/// What a stretch of code is charged.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Price {
    pub effort: u32,
    /// With at least half of what the referee could be charged for each call that has become an operation on bits.
    pub steps: u32,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
#[rustfmt::skip] // One to a line, as a table.
pub(super) enum Instruction {
    Copy { to: Register, from: Register },
    /// For a constant that has no register.
    Load { to: Register, value: Value },
    Add { to: Register, left: Register, right: Register },
    Subtract { to: Register, left: Register, right: Register },
    Multiply { to: Register, left: Register, right: Register },
    Divide { to: Register, left: Register, right: Register },
    Remainder { to: Register, left: Register, right: Register },

    Jump { target: Label },
    JumpIfEqual { left: Register, right: Register, target: Label },
    JumpIfNotEqual { left: Register, right: Register, target: Label },
    JumpIfLess { left: Register, right: Register, target: Label },
    JumpIfAtMost { left: Register, right: Register, target: Label },
    /// If a card may change the result of this modifiable function, whose first argument is `about`.
    JumpIfModified { about: Option<Register>, function: u32, target: Label },
    /// Each of these jumps if there is another, and moves `next` on.
    NextNumber { to: Register, next: Register, end: Register, target: Label },
    NextItem { to: Register, next: Register, list: Register, target: Label },
    Return { value: Register },

    Charge { price: Price },
    /// Each of these charges for all the rounds of a loop, and readies what it goes through.
    BeginNumbers { next: Register, from: Register, end: Register, price: Price },
    BeginItems { next: Register, list: Register, price: Price },
    BeginSet { left: SetRegister, set: SetRegister, price: Price },
    /// The start of a function that is inlined.
    Enter { price: Price, script: u32 },
    /// What the referee's cache charges for a list that such a function takes or gives.
    Weigh { list: Register },
    /// What making a list of this length is charged.
    AsIfListed { list: Register },

    /// A closure's findings are gathered aside, as its body makes lists of its own.
    StartGathering { to: Register },
    Gather { item: Register },
    EndGathering { to: Register, start: Register },

    /// By their place in [`Code::calls`].
    Api { to: Register, call: u32 },
    Read { to: Register, call: u32 },
    Change { to: Register, call: u32 },

    // The calls that loops are mostly made of.
    Len { to: Register, list: Register },
    Item { to: Register, list: Register, position: Register },
    First { to: Register, list: Register },
    Last { to: Register, list: Register },
    Contains { to: Register, list: Register, item: Register },
    WithItem { to: Register, list: Register, position: Register, item: Register },
    ListUnion { to: Register, left: Register, right: Register },
    /// The items of a list that are in another, or are not.
    Among { to: Register, list: Register, others: Register, wanted: bool },
    ZoneCards { to: Register, zone: Register },
    ZoneLen { to: Register, zone: Register },
    ZoneTop { to: Register, zone: Register },
    OfSeat { to: Register, seat: Register, first: u32 },
    NextSeat { to: Register, seat: Register },
    Scalar { to: Register, holder: Register, slot: u32 },
    ListVariable { to: Register, holder: Register, slot: u32 },
    StoredItem { to: Register, holder: Register, position: Register, slot: u32 },
    CellVariable { to: Register, cell: Register, start: Register, var: u32 },
    Field { to: Register, card: Register, field: u32 },
    /// Of a field that has a column, whose ranks are its values, and that no card modifies.
    Printed { to: Register, card: Register, field: u32 },
    Where { to: Register, cards: Register, values: Register, field: u32 },
    Owner { to: Register, card: Register },
    CellOf { to: Register, card: Register },
    Occupant { to: Register, cell: Register },
    CellAt { to: Register, board: Register, column: Register, row: Register },
    ColumnOf { to: Register, cell: Register },
    RowOf { to: Register, cell: Register },
    Step { to: Register, cell: Register, direction: Register },

    // The rest work on bits. A set of cards is held as that of their cells.
    Clear { to: SetRegister },
    CopySet { to: SetRegister, from: SetRegister },
    Union { to: SetRegister, left: SetRegister, right: SetRegister },
    Intersect { to: SetRegister, left: SetRegister, right: SetRegister },
    Without { to: SetRegister, left: SetRegister, right: SetRegister },

    BoardCells { to: SetRegister, board: Register },
    BoardEmpty { to: SetRegister, board: Register },
    BoardFilled { to: SetRegister, board: Register },
    /// Outgrown if a card of the kind is attached, as that one has no cell of its own.
    BoardOfKind { to: SetRegister, board: Register, kind: u32 },
    Column { to: SetRegister, board: Register, number: Register },
    Row { to: SetRegister, board: Register, number: Register },

    FromCells { to: SetRegister, list: Register },
    /// Leaves out those that have no cell of their own.
    FromCards { to: SetRegister, list: Register },
    /// With the cells of their hosts.
    CellsOfCards { to: SetRegister, list: Register },

    Empty { to: SetRegister, cells: SetRegister },
    Filled { to: SetRegister, cells: SetRegister },
    OwnedBy { to: SetRegister, cards: SetRegister, seats: Register },
    OfKind { to: SetRegister, cards: SetRegister, kind: u32 },
    Matching { to: SetRegister, cards: SetRegister, field: u32, values: Register, wanted: bool },
    Between { to: SetRegister, cards: SetRegister, field: u32, least: Option<Register>, most: Option<Register> },

    OlderThan { to: SetRegister, cards: SetRegister, card: Register },

    AroundList { to: SetRegister, list: Register },
    Around { to: SetRegister, cells: SetRegister },
    Reach { to: SetRegister, from: SetRegister, steps: Register, blocked: SetRegister },
    Flood { to: SetRegister, from: SetRegister, through: SetRegister },
    RaySet { to: SetRegister, rays: Rays },
    RayList { to: Register, rays: Rays },

    Count { to: Register, set: SetRegister },
    IsEmpty { to: Register, set: SetRegister },
    HasCell { to: Register, cells: SetRegister, cell: Register },
    HasCard { to: Register, cards: SetRegister, card: Register },
    HasLine { to: Register, cells: SetRegister, length: Register },
    Columns { to: Register, cells: SetRegister },
    /// In reading order.
    FirstInSet { to: Register, set: SetRegister, of: Members },
    LastInSet { to: Register, set: SetRegister, of: Members },
    List { to: Register, set: SetRegister, of: Members },
    /// In the order in which the cards reached their board.
    ListByArrival { to: Register, set: SetRegister, of: Members },
    /// The cells of a list that are in a set, or are not.
    Keep { to: Register, list: Register, cells: SetRegister, wanted: bool },
    /// Takes the first out of the set and jumps, if there is one.
    NextInSet { to: Register, set: SetRegister, of: Members, target: Label },
    /// Adds a cell, or a card in a cell, that came out of a set.
    Insert { to: SetRegister, item: Register, of: Members },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Members {
    Cells,
    Cards,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rays {
    /// A list.
    pub from: Register,
    pub directions: Register,
    pub length: Register,
    pub stops: SetRegister,
}

impl Instruction {
    /// Its price is filled in once the code that it pays for has been written.
    pub const UNPRICED_CHARGE: Self = Self::Charge { price: Price { effort: 0, steps: 0 } };

    pub fn enter(script: ScriptId) -> Self {
        Self::Enter { price: Price::default(), script: script as u32 }
    }

    pub fn target_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump { target }
            | Self::JumpIfEqual { target, .. }
            | Self::JumpIfNotEqual { target, .. }
            | Self::JumpIfLess { target, .. }
            | Self::JumpIfAtMost { target, .. }
            | Self::JumpIfModified { target, .. }
            | Self::NextNumber { target, .. }
            | Self::NextItem { target, .. }
            | Self::NextInSet { target, .. } => Some(target),
            _ => None,
        }
    }

    pub fn price_mut(&mut self) -> Option<&mut Price> {
        match self {
            Self::Charge { price }
            | Self::BeginNumbers { price, .. }
            | Self::BeginItems { price, .. }
            | Self::BeginSet { price, .. }
            | Self::Enter { price, .. } => Some(price),
            _ => None,
        }
    }
}
