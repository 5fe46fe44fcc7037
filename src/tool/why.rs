//! `--why`: gathers what has become of a rule at each op, and words it.

use super::watch::{cause, input_place, pass_name, source_line};
use opforge_engine::ir::{Location, OpId};
use opforge_engine::observe::{Event, Miss, Site};
use opforge_engine::program::{OpKind, Root, Rule, RuleId};
use opforge_engine::{Context, Diagnostic, did_you_mean};
use std::collections::{BTreeMap, BTreeSet};

/// How many different lines the answer about one rule has at most.
const MOST_LINES: usize = 20;

/// An op, in the order of the input.
type Key = (u32, u32, OpId);

/// What is known about one `rule` of a file, with its alternatives and its reverse.
#[derive(Debug)]
struct Question {
    rules: Vec<RuleId>,
    heading: String,
    roots: Vec<OpKind>,
    /// The answers if no pass has run it, and if no op has reached it.
    unused: String,
    unreached: String,
    passes: BTreeSet<String>,
    fired: BTreeMap<Key, (Location, String)>,
    /// The last reason for each op and each of the rules.
    missed: BTreeMap<(Key, RuleId), (Location, String)>,
    /// What has replaced ops of its kind.
    rivals: BTreeMap<Key, (Location, String)>,
}

#[derive(Debug)]
pub struct Inquiry {
    file: String,
    questions: Vec<Question>,
}

fn key(site: Site) -> Key {
    (site.location.line, site.location.column, site.op)
}

impl Question {
    fn about(cx: &Context, rule: &Rule) -> Self {
        let ids = (0..cx.program.rules.len() as u32).map(RuleId);
        // The ops of a family share the lines of their folds.
        let is_own = |&id: &RuleId| cx[id].span == rule.span && cx[id].name.starts_with(&rule.name);
        let rules: Vec<_> = ids.filter(is_own).collect();
        let sets: Vec<_> = cx.program.rule_sets.iter().filter(|set| set.rules.contains(&rules[0])).collect();
        let names = sets.iter().map(|set| &*set.name).collect::<Vec<_>>().join("` or `");
        let unused = match sets.first() {
            None => "no pass has run the `fold` clauses, as `canonicalize` would".to_owned(),
            Some(set) if set.analysis.is_some() => {
                format!("it gives facts to the analysis `{names}`, and replaces no op")
            }
            Some(_) => format!("no pass has run the set `{names}`"),
        };
        let root = |&id: &RuleId| match cx[id].root? {
            Root::Kind(kind) => Some(cx[kind].name.clone()),
            Root::Trait(property) => Some(format!("op that is `{}`", cx[property])),
        };
        let wanted = Vec::from_iter(rules.iter().filter_map(root).collect::<BTreeSet<_>>()).join(" or ");
        Self {
            heading: format!("{} ({})", rule.name, source_line(cx, rule.span)),
            roots: rules.iter().flat_map(|&id| cx.program.roots(id)).collect(),
            rules,
            unused,
            unreached: format!("no {wanted} has reached it"),
            passes: BTreeSet::new(),
            fired: BTreeMap::new(),
            missed: BTreeMap::new(),
            rivals: BTreeMap::new(),
        }
    }

    fn note(&mut self, cx: &Context, event: &Event) {
        let met = |site: &Site, what: String| {
            (site.location, format!("{} in {}: {what}", cx[site.kind].name, pass_name(cx, site.pass)))
        };
        match event {
            Event::Offered(pass, rule) if self.rules.contains(rule) => _ = self.passes.insert(pass_name(cx, *pass)),
            Event::Missed(Miss { site, rule, reason, span, was_tried }) if self.rules.contains(rule) => {
                let part = if self.rules.len() > 1 { format!("`{}`: ", cx[*rule].name) } else { String::new() };
                let line = span.map_or(String::new(), |span| format!(" ({})", source_line(cx, span)));
                // That an op is dead by now says less than why it did not match before.
                if *was_tried || !self.missed.contains_key(&(key(*site), *rule)) {
                    self.missed.insert((key(*site), *rule), met(site, format!("{part}{reason}{line}")));
                }
            }
            Event::Rewritten(rewrite) if rewrite.rule.is_some_and(|rule| self.rules.contains(&rule)) => {
                self.fired.insert(key(rewrite.site), met(&rewrite.site, "it fired".to_owned()));
            }
            Event::Rewritten(rewrite) if self.passes.is_empty() && self.roots.contains(&rewrite.site.kind) => {
                let (name, span) = cause(cx, rewrite);
                let what = format!("`{name}` ({}) replaced it earlier", source_line(cx, span));
                self.rivals.insert(key(rewrite.site), met(&rewrite.site, what));
            }
            _ => {}
        }
    }

    fn answer(&self, file: &str) -> String {
        let missed = self.missed.iter().filter(|((op, _), _)| !self.fired.contains_key(op)).map(|(_, entry)| entry);
        let (verdict, entries): (_, Vec<_>) = match self.fired.len() {
            _ if self.passes.is_empty() => (format!("did not fire: {}", self.unused), Vec::new()),
            0 if self.missed.is_empty() => {
                let passes = Vec::from_iter(self.passes.iter().map(String::as_str)).join(", ");
                (format!("did not fire: {} in {passes}", self.unreached), self.rivals.values().collect())
            }
            0 => ("did not fire".to_owned(), missed.collect()),
            1 => ("fired once".to_owned(), self.fired.values().chain(missed).collect()),
            times => (format!("fired {times} times"), self.fired.values().chain(missed).collect()),
        };
        format!("{} {verdict}\n{}", self.heading, grouped(file, &entries))
    }
}

/// One line for each text, with the first place that has it.
fn grouped(file: &str, entries: &[&(Location, String)]) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    entries.iter().for_each(|(_, text)| *counts.entry(text).or_default() += 1);
    let hidden = counts.len().saturating_sub(MOST_LINES);
    let line = |(location, text): &&(Location, String)| {
        let others = counts.remove(text)? - 1;
        let others = if others == 0 { String::new() } else { format!(" and {others} more") };
        Some(format!("  {}{others}: {text}\n", input_place(file, *location)))
    };
    let rest = (hidden > 0).then(|| format!("  … and {hidden} other reasons\n"));
    entries.iter().filter_map(line).take(MOST_LINES).chain(rest).collect()
}

impl Inquiry {
    /// A name may leave out its set.
    pub fn new(cx: &Context, file: &str, names: &[String]) -> Result<Self, Diagnostic> {
        let (all, mut questions) = (&cx.program.rules, Vec::new());
        for name in names {
            let (before, ending) = (questions.len(), format!(".{name}"));
            let is_full = all.iter().any(|rule| rule.name == *name);
            let named =
                all.iter().filter(|rule| if is_full { rule.name == *name } else { rule.name.ends_with(&ending) });
            questions.extend(named.map(|rule| Question::about(cx, rule)));
            if questions.len() == before {
                let spellings = all.iter().flat_map(|rule| [Some(&*rule.name), rule.name.rsplit('.').next()]).flatten();
                return Err(Diagnostic::new(format!("there is no rule `{name}`{}", did_you_mean(name, spellings))));
            }
        }
        Ok(Self { file: file.to_owned(), questions })
    }

    pub fn rules(&self) -> Vec<RuleId> {
        self.questions.iter().flat_map(|question| &question.rules).copied().collect()
    }

    pub fn note(&mut self, cx: &Context, event: Event) {
        self.questions.iter_mut().for_each(|question| question.note(cx, &event));
    }

    pub fn report(&self) -> String {
        self.questions.iter().map(|question| question.answer(&self.file)).collect()
    }
}
