//! Picking cells by the name of a field or a variable, as cards are: each form stands for a closure.

use super::{Typed, Typing};
use crate::rules::tree::{Gather, LocalId, Op};
use crate::rules::types::Type;
use crate::syntax::tree::{Expr, Form, Name, Operator};

impl Typing<'_> {
    /// What a text in quotes names of a cell, and the variable that is to hold the cell.
    fn field_of_cell(&mut self, name: &Name) -> Option<(LocalId, Typed)> {
        let has_it =
            self.checker.rules.cell_fields.contains_key(&*name.text) || self.var_of(&Type::Cell, &name.text).is_some();
        let item = has_it.then(|| self.new_local())?;
        Some((item, self.declared(&Typed::new(Op::Local(item), Type::Cell, &name.at), name)?))
    }

    fn unknown_field_of_cells(&mut self, name: &Name) -> Typed {
        let rules = &self.checker.rules;
        let variables = rules.vars.keys().filter(|known| self.var_of(&Type::Cell, known).is_some());
        let fault = self.fault("unknown-field", format!("a cell has no field `{}`", name.text), &name.at);
        let fault = fault
            .help("take the cards in the cells with `.cards`")
            .suggest(&name.text, rules.cell_fields.keys().chain(variables));
        self.report(fault, &name.at)
    }

    /// The body of the closure that `"length"` stands for in `routes.sum("length")`.
    pub(super) fn closure_for_field(&mut self, text: &Typed) -> Option<(LocalId, Typed)> {
        let name = self.checker.rules.texts.get_index(text.constant().filter(|_| text.ty == Type::TEXT)? as usize)?;
        let name = Name { text: name.to_string(), at: text.at.clone() };
        self.field_of_cell(&name).or_else(|| Some((self.new_local(), self.unknown_field_of_cells(&name))))
    }

    /// `where` and `except` on cells. A board stands for its cells if no card has the field.
    pub(super) fn cells_by_field(&mut self, receiver: &Typed, method: &Name, arguments: &[Expr]) -> Option<Typed> {
        let operator = match method.text.as_str() {
            "where" => Operator::In,
            "except" => Operator::NotIn,
            _ => return None,
        };
        let [Expr { form: Form::Text(text), at, .. }, wanted] = arguments else { return None };
        let name = Name { text: text.to_string(), at: at.clone() };
        let is_of_cells = receiver.ty == Type::Cell.list();
        if !is_of_cells && (receiver.ty != Type::Board || self.checker.fields_named.contains_key(&*name.text)) {
            return None;
        }
        let Some((item, field)) = self.field_of_cell(&name) else {
            return is_of_cells.then(|| self.unknown_field_of_cells(&name).keeping([receiver]));
        };
        let (cells, mut prelude) = (self.convert(receiver.clone(), &Type::Cell.list())?, Vec::new());
        let cells = self.hold(cells, &mut prelude);
        let wanted = self.value(wanted);
        let wanted = self.hold(wanted, &mut prelude);
        let test = match (field.ty.depth(), wanted.ty.depth()) {
            (0, 0) => {
                let (at, wanted) = (wanted.at.clone(), self.require(wanted, &field.ty, "this field holds"));
                let wanted = self.list(vec![wanted], &at);
                self.binary(field, operator, wanted, &method.at)
            }
            (0, _) => self.binary(field, operator, wanted, &method.at),
            _ => self.binary(wanted, operator, field, &method.at),
        };
        let each = Op::Each { gather: Gather::Passing, item, list: cells.term, round: Self::round(test.term, None) };
        Some(Typed::new(each, Type::Cell.list(), &method.at).after(prelude))
    }
}
