//! Reads the name of a pass with its options, and the ops that it is nested under.

use crate::eval::{Evaluator, Val};
use crate::ir::Ir;
use crate::nesting::Anchor;
use crate::{Context, Diagnostic, Options, Session, did_you_mean};
use opforge_dsl::program::*;

/// A pass with its options.
pub struct PassCall {
    pub(crate) pass: PassId,
    pub(crate) options: Vec<(String, Literal)>,
    /// From the outside in, without the module itself.
    anchors: Vec<Anchor>,
}

/// A truth value in any of the spellings of LLVM's tools.
pub fn truth_value(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" | "1" => Some(true),
        "false" | "False" | "FALSE" | "0" => Some(false),
        _ => None,
    }
}

fn find<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a String>) -> Result<usize, Diagnostic> {
    let known: Vec<_> = known.map(|known| known.replace('_', "-")).collect();
    let unknown =
        || Diagnostic::new(format!("unknown {what} `{name}`{}", did_you_mean(name, known.iter().map(String::as_str))));
    known.iter().rposition(|known| *known == name.replace('_', "-")).ok_or_else(unknown)
}

/// `text` without the quotes or braces around it.
fn unwrapped(text: &str) -> &str {
    let inside = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
    [['"', '"'], ['\'', '\''], ['{', '}']].into_iter().find_map(inside).unwrap_or(text)
}

impl PassCall {
    pub(crate) fn plain(pass: PassId) -> Self {
        Self { pass, options: Vec::new(), anchors: Vec::new() }
    }

    /// Reads `name`, `name{a=1 b}` or `name=a=1 b`, perhaps inside `an.op(…)`. `-` and `_` are alike in names.
    pub fn parse(cx: &Context, mut text: &str) -> Result<Self, Diagnostic> {
        let mut anchors = Vec::new();
        while let Some((op, inner)) = text.strip_suffix(')').and_then(|text| text.split_once('('))
            && !op.contains(['{', '='])
        {
            if anchors.last().is_some_and(|outer: &Anchor| !outer.may_be_module(cx)) {
                return Err(Diagnostic::new(format!("`{op}` can only be nested under a module")));
            }
            anchors.push(Anchor::named(cx, op)?);
            text = inner;
        }
        let (name, settings) = text.split_once(['{', '=']).unwrap_or((text, ""));
        let pass = PassId(find("pass", name.trim(), cx.program.passes.iter().map(|pass| &pass.name))? as u32);
        let settings = if text[name.len()..].starts_with('{') { settings.trim_end().strip_suffix('}') } else { None }
            .unwrap_or_else(|| unwrapped(settings));
        let mut call = Self { anchors, ..Self::plain(pass) };
        for setting in settings.split_whitespace() {
            let (key, value) = setting.split_once('=').unwrap_or((setting, "true"));
            call.set(cx, key, unwrapped(value))?;
        }
        Ok(call)
    }

    /// With `-` between its words.
    pub fn name(&self, cx: &Context) -> String {
        cx[self.pass].name.replace('_', "-")
    }

    fn set(&mut self, cx: &Context, key: &str, value: &str) -> Result<(), Diagnostic> {
        let (name, options) = (self.name(cx), &cx[self.pass].options);
        let wrong = |hint: &str| Diagnostic::new(format!("`{value}` is no value for `{key}` of `{name}`{hint}"));
        let allowed = self.allowed_values(cx, key)?;
        let fits = |one: &String| one == value || truth_value(one).is_some() && truth_value(one) == truth_value(value);
        if let Some(allowed) = allowed.as_ref().filter(|allowed| !allowed.iter().any(fits)) {
            return Err(wrong(&format!(", which can only be `{}`", allowed.join("` or `"))));
        }
        let (key, default) = match find(&format!("option of `{name}`:"), key, options.iter().map(|(key, _)| key)) {
            Ok(at) => &options[at],
            Err(unknown) => return allowed.map(drop).ok_or(unknown),
        };
        let literal = match default {
            Literal::Bool(_) => truth_value(value).map(Literal::Bool),
            Literal::Int(_) => value.parse().ok().map(Literal::Int),
            Literal::Float(_) => value.parse().ok().map(Literal::Float),
            _ => Some(Literal::Str(value.into())),
        };
        self.options.push((key.clone(), literal.ok_or_else(|| wrong(""))?));
        Ok(())
    }

    /// What `lang.option_values` says, which also knows options that the pass does not declare.
    fn allowed_values(&self, cx: &Context, key: &str) -> Result<Option<Vec<String>>, Diagnostic> {
        const HOOK: &str = "lang.option_values";
        if cx.function_named(HOOK).is_none() {
            return Ok(None);
        }
        let (session, blank) = (Session::new(cx, Options::default()), Ir::new(""));
        let mut evaluator = Evaluator::new(&session, &blank);
        let args = vec![self.name(cx).as_str().into(), key.replace('_', "-").as_str().into()];
        Ok(match evaluator.hook(HOOK, args).map_err(|stop| stop.to_diagnostic(cx))? {
            Val::List(values) => Some(values.iter().map(|value| evaluator.show(value)).collect()),
            _ => None,
        })
    }

    /// The anchors that limit the pass. One that looks beyond a function runs on the module around it.
    pub(crate) fn reach(&self, cx: &Context) -> &[Anchor] {
        let is_wide = |anchor: &&Anchor| cx[self.pass].per_function || anchor.is_module(cx);
        &self.anchors[..self.anchors.iter().take_while(is_wide).count()]
    }
}
