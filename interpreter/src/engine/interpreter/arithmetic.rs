//! The arithmetic that Rhai does not do for us: on decimals, and on numbers that may be whole or not.

use crate::engine::stop::{Outcome, Stop, fault};
use crate::rules::tree::Arithmetic;
use crate::value::{DECIMAL_ONE, Mixed, Value};

#[cold]
pub(in crate::engine) fn overflow() -> Stop {
    fault("this number is too large", "numbers have up to 18 digits")
}

/// Adds up without wrapping round, and alike in any order.
#[inline]
pub(in crate::engine) fn total(numbers: impl Iterator<Item = Value>) -> Outcome {
    Value::try_from(numbers.map(i128::from).sum::<i128>()).map_err(|_| overflow())
}

/// Of millionths. What lies beyond six places is dropped.
pub(super) fn on_decimals(operator: Arithmetic, left: Value, right: Value) -> Outcome {
    let (left, right, one) = (i128::from(left), i128::from(right), i128::from(DECIMAL_ONE));
    match operator {
        Arithmetic::Multiply => exactly(Arithmetic::Divide, left * right, one),
        Arithmetic::Divide => exactly(operator, left * one, right),
        _ => exactly(operator, left, right),
    }
}

/// Two whole numbers give a whole one.
pub(super) fn on_mixed(operator: Arithmetic, left: Mixed, right: Mixed) -> Outcome {
    let result = match (left, right) {
        (Mixed::Whole(left), Mixed::Whole(right)) => Mixed::Whole(exactly(operator, left.into(), right.into())?),
        _ => {
            let (left, right) = left.millionths().zip(right.millionths()).ok_or_else(overflow)?;
            Mixed::Decimal(on_decimals(operator, left, right)?)
        }
    };
    result.stored().ok_or_else(overflow)
}

fn exactly(operator: Arithmetic, left: i128, right: i128) -> Outcome {
    let result = match operator {
        Arithmetic::Divide | Arithmetic::Remainder if right == 0 => {
            return Err(fault("division by zero", "test the divisor first"));
        }
        Arithmetic::Add => left + right,
        Arithmetic::Subtract => left - right,
        Arithmetic::Multiply => left * right,
        Arithmetic::Divide => left / right,
        Arithmetic::Remainder => left % right,
    };
    Value::try_from(result).map_err(|_| overflow())
}
