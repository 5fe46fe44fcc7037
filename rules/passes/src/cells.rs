//! Turns values that can be written to, here called cells, into the plain values that they hold at each point.

use opforge_engine::build::Builder;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Ir, OpId, ValueId, View};
use opforge_engine::{Diagnostic, Session};
use rustc_hash::{FxHashMap, FxHashSet};

/// What an op does with the cells among its operands and results.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Its result is a new cell that holds its operand.
    Opens,
    Reads,
    /// Puts its first operand into its second.
    Writes,
    /// Hands cells on under other names, and changes none.
    Passes,
    Unknown,
}

pub fn forward_cells(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let [role, copy] = args else { return Err(Diagnostic::new("`forward_cells` takes two functions")) };
    let is_function = |&op: &OpId| session.cx[ir.kind(op)].has(session.cx.traits.function);
    for function in ir.walk().into_iter().filter(is_function).collect::<Vec<_>>() {
        let mut uses = roles(session, ir, function, role)?;
        if are_settled_when_passed(ir, &uses) {
            pass_copies(session, ir, &uses, copy)?;
            uses = roles(session, ir, function, role)?;
        }
        forward(ir, &uses);
    }
    Ok(())
}

/// The ops that have to do with cells, in order.
fn roles(session: &Session, ir: &Ir, function: OpId, role: &Val) -> Result<Vec<(OpId, Role)>, Diagnostic> {
    let (cx, mut found) = (session.cx, Vec::new());
    for op in ir.walk_from([function]) {
        let mut values = ir.op(op).operands.iter().copied().chain(ir.op(op).results());
        if !values.any(|value| cx.type_has(ir.type_of(value), cx.traits.changing)) {
            continue;
        }
        let answer =
            Evaluator::at(session, ir, op).call(role, vec![Val::Op(op)]).map_err(|stop| stop.at(cx, ir, op))?;
        let Val::Str(word) = answer else { continue };
        let role = match (&*word, ir.op(op).operands.len(), ir.op(op).results().len()) {
            ("opens", 1, 1) => Role::Opens,
            ("reads", 1, 1) => Role::Reads,
            ("writes", 2, 0) => Role::Writes,
            ("passes", ..) => Role::Passes,
            _ => Role::Unknown,
        };
        found.push((op, role));
    }
    Ok(found)
}

/// Whether each write is to a cell of its own block that has no other name yet. A copy then serves as well as a cell.
fn are_settled_when_passed(ir: &Ir, uses: &[(OpId, Role)]) -> bool {
    let mut private = FxHashSet::default();
    uses.iter().all(|&(op, role)| {
        let data = ir.op(op);
        match role {
            Role::Opens => _ = private.insert(data.result(0)),
            Role::Passes => data.operands.iter().for_each(|cell| _ = private.remove(cell)),
            Role::Reads => {}
            Role::Writes => return private.contains(&data.operands[1]) && is_beside(ir, op, data.operands[1]),
            Role::Unknown => return false,
        }
        true
    })
}

fn is_beside(ir: &Ir, op: OpId, cell: ValueId) -> bool {
    ir.defining_block(cell) == ir.op(op).block()
}

fn pass_copies(session: &Session, ir: &mut Ir, uses: &[(OpId, Role)], copy: &Val) -> Result<(), Diagnostic> {
    for &(op, _) in uses.iter().filter(|(_, role)| *role == Role::Passes) {
        for (at, operand) in ir.op(op).operands.clone().into_iter().enumerate() {
            let args = vec![Val::Value(operand, ir.type_of(operand)), Val::Op(op)];
            if let [copied] = Builder::before(session, ir, op).apply(copy, args)?[..] {
                ir.set_operand(op, at, copied);
            }
        }
    }
    Ok(())
}

fn forward(ir: &mut Ir, uses: &[(OpId, Role)]) {
    let escapes = |&&(op, role): &&(OpId, Role)| match role {
        Role::Writes => !is_beside(ir, op, ir.op(op).operands[1]),
        _ => matches!(role, Role::Passes | Role::Unknown),
    };
    let escaped: FxHashSet<_> = uses.iter().filter(escapes).flat_map(|&(op, _)| ir.op(op).operands.to_vec()).collect();
    let mut contents = FxHashMap::default();
    for &(op, role) in uses {
        match (role, &ir.op(op).operands.to_vec()[..]) {
            (Role::Opens, &[value]) if !escaped.contains(&ir.op(op).result(0)) => {
                contents.insert(ir.op(op).result(0), value);
            }
            (Role::Reads, [cell]) if let Some(&value) = contents.get(cell) => {
                ir.replace_value(ir.op(op).result(0), value);
                ir.erase(op);
            }
            (Role::Writes, [value, cell]) if let Some(held) = contents.get_mut(cell) => {
                *held = *value;
                ir.erase(op);
            }
            _ => {}
        }
    }
}
