//! Decides whether a proof on programs whose operands are plain inputs holds for all programs.

use crate::clues::{Node, ROOT, argument_of, of_clause};
use opforge_engine::Context;
use opforge_engine::program::*;

/// A rule that applies wherever `arm` does and builds the same, but treats all operands alike: it has run-time values
/// for its constants, and lacks the parts of its guard that look at them or around the pattern. There is none if the
/// body looks too.
pub fn generalized(cx: &Context, arm: &Arm) -> Option<Arm> {
    let (mut arm, constants) = (arm.clone(), constant_slots(arm));
    open_constants(&mut arm.pattern);
    if let Some(OtherRoots::Listed(patterns)) = arm.other_roots.as_deref_mut() {
        patterns.iter_mut().for_each(open_constants);
    }
    // The root leads to the constants as well.
    let hidden = if constants.is_empty() { Vec::new() } else { [&constants[..], &[ROOT]].concat() };
    let (dropped, kept): (Vec<_>, _) = conjuncts(arm.guard.take())
        .into_iter()
        .partition(|part| mentions(part, &hidden) || looks_around(cx, Node::Expr(part), true));
    let unbound: Vec<_> = dropped.iter().flat_map(|part| Node::Expr(part).all()).filter_map(slot_bound_by).collect();
    let both = |a: Expr, b| Expr { span: a.span, kind: ExprKind::Binary(BinaryOp::And, [a, b].into()) };
    arm.guard = Vec::into_iter(kept).reduce(both);
    let is_general = !arm.guard.iter().chain([&arm.body]).any(|expr| mentions(expr, &unbound))
        && only_passes_on(&arm.body, &constants)
        && !looks_around(cx, Node::Expr(&arm.body), false);
    is_general.then_some(arm)
}

/// Whether the rule does the same whatever produces its operands and whatever else uses them, so that it is its own
/// generalization.
pub fn is_blind(cx: &Context, arm: &Arm) -> bool {
    !has_constants(arm)
        && !arm.guard.as_ref().is_some_and(|guard| looks_around(cx, Node::Expr(guard), true))
        && !looks_around(cx, Node::Expr(&arm.body), false)
}

pub fn has_constants(arm: &Arm) -> bool {
    !constant_slots(arm).is_empty()
}

/// All that the patterns of its roots are made of.
pub fn pattern_nodes(arm: &Arm) -> impl Iterator<Item = Node<'_>> {
    let others = if let Some(OtherRoots::Listed(others)) = arm.other_roots.as_deref() { &others[..] } else { &[] };
    [&arm.pattern].into_iter().chain(others).flat_map(|pattern| Node::Pattern(pattern).all())
}

fn constant_slots(arm: &Arm) -> Vec<Slot> {
    let slot = |node| if let Node::Pattern(Pattern::Known(slot)) = node { Some(*slot) } else { None };
    pattern_nodes(arm).filter_map(slot).collect()
}

fn slot_bound_by(node: Node) -> Option<Slot> {
    let Node::Pattern(Pattern::Bind(slot) | Pattern::Known(slot) | Pattern::AnyOp(_, slot, _)) = node else {
        return None;
    };
    Some(*slot)
}

fn open_constants(pattern: &mut Pattern) {
    match pattern {
        Pattern::Known(slot) => *pattern = Pattern::Bind(*slot),
        Pattern::Both(pair) | Pattern::Either(pair) => pair.iter_mut().for_each(open_constants),
        Pattern::Op(_, params) => params.iter_mut().flatten().for_each(open_constants),
        _ => {}
    }
}

fn conjuncts(guard: Option<Expr>) -> Vec<Expr> {
    match guard {
        Some(Expr { kind: ExprKind::Binary(BinaryOp::And, sides), .. }) => {
            (*sides).into_iter().flat_map(|side| conjuncts(Some(side))).collect()
        }
        guard => guard.into_iter().collect(),
    }
}

fn mentions(expr: &Expr, slots: &[Slot]) -> bool {
    let is_slot = |node| matches!(node, Node::Expr(Expr { kind: ExprKind::Local(slot), .. }) if slots.contains(slot));
    Node::Expr(expr).all().into_iter().any(is_slot)
}

/// Whether the constants only become operands, perhaps in sums and products, which wrap around alike in both stages.
fn only_passes_on(expr: &Expr, slots: &[Slot]) -> bool {
    fn is_polynomial(expr: &Expr, slots: &[Slot]) -> bool {
        match &expr.kind {
            ExprKind::Local(_) => true,
            ExprKind::Negate(inner) => is_polynomial(inner, slots),
            ExprKind::Binary(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply, sides) => {
                sides.iter().all(|side| is_polynomial(side, slots))
            }
            _ => only_passes_on(expr, slots),
        }
    }
    match &expr.kind {
        ExprKind::Call { callee, args, types } if matches!(callee.kind, ExprKind::Global(Global::Op(_))) => {
            args.iter().all(|arg| is_polynomial(argument_of(arg), slots)) && !types.iter().any(|ty| mentions(ty, slots))
        }
        _ => !mentions(expr, slots),
    }
}

/// Whether the code, or a function that it names, may tell an input from another value of its type. The functions of
/// the language's library are trusted to compute the same for both.
fn looks_around(cx: &Context, start: Node, is_guard: bool) -> bool {
    let (mut open, mut read) = (vec![(start, is_guard)], Vec::new());
    while let Some((node, is_guard)) = open.pop() {
        if looks(node, is_guard) {
            return true;
        }
        open.extend(node.children().into_iter().map(|child| (child, is_guard)));
        open.extend(guards_in(node).into_iter().map(|guard| (Node::Expr(guard), true)));
        let Some(Global::Function(id) | Global::FunctionOrOp(id, _)) = global_in(node) else { continue };
        if !read.contains(&(id, is_guard)) {
            read.push((id, is_guard));
            let is_trusted =
                |clause: &Clause| cx.program.sources[clause.body.span.file as usize].name.starts_with("lang/");
            for clause in cx[id].clauses.iter().filter(|clause| !is_trusted(clause)) {
                open.extend(of_clause(clause).map(|node| (node, is_guard)));
                open.extend(clause.guard.iter().map(|guard| (Node::Expr(guard), true)));
            }
        }
    }
    false
}

fn guards_in(node: Node<'_>) -> Vec<&Expr> {
    match node {
        Node::Expr(Expr { kind: ExprKind::Match(_, arms), .. }) => arms.iter().flat_map(|arm| &arm.guard).collect(),
        _ => Vec::new(),
    }
}

fn global_in(node: Node) -> Option<Global> {
    let Node::Expr(Expr { kind: ExprKind::Global(global) | ExprKind::Field(_, _, Some(global)), .. }) = node else {
        return None;
    };
    Some(*global)
}

fn looks(node: Node, is_guard: bool) -> bool {
    use {BinaryOp::*, Builtin::*};
    match (node, global_in(node)) {
        (_, Some(Global::Builtin(builtin))) => matches!(
            builtin,
            Known
                | Computed
                | Identical
                | Position
                | Invariant
                | Producer
                | Owner
                | Users
                | UsersBefore
                | MayChange
                | Parent
                | AllOps
                | Lookup
                | Option
                | Probe
                | BuiltBy
        ),
        // An analysis is called by the name of its rules.
        (_, Some(global)) => matches!(global, Global::Method(_) | Global::Rules(_)),
        (Node::Pattern(pattern), _) => match pattern {
            Pattern::Literal(literal) => matches!(literal, Literal::Int(_) | Literal::Float(_) | Literal::Bool(_)),
            Pattern::Class(class) => !matches!(class, Class::Str | Class::List | Class::Type | Class::Map | Class::Op),
            _ => matches!(pattern, Pattern::Known(_) | Pattern::Same(_) | Pattern::Op(..) | Pattern::AnyOp(..)),
        },
        (Node::Expr(expr), _) => match &expr.kind {
            ExprKind::Member(_) => true,
            ExprKind::Binary(In, sides) => sides.iter().all(may_be_operand),
            // A guard that compares an input is skipped, and one that compares a constant is decided.
            ExprKind::Binary(Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual, sides) => {
                is_guard && sides.iter().any(is_variable) && sides.iter().all(may_be_operand)
            }
            _ => false,
        },
    }
}

/// Whether it is a name, or is computed from names by operators alone.
fn is_variable(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Negate(inner) => is_variable(inner),
        ExprKind::Binary(_, sides) => sides.iter().any(is_variable),
        kind => matches!(kind, ExprKind::Local(_) | ExprKind::Field(..) | ExprKind::Index(..)),
    }
}

fn may_be_operand(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::List(items) => items.iter().map(argument_of).any(may_be_operand),
        kind => !matches!(kind, ExprKind::Literal(Literal::Str(_) | Literal::Type(_) | Literal::None)),
    }
}
