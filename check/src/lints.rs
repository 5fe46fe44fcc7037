//! Finds rules that an earlier rule always gets ahead of, and rules that do not come to an end.

use crate::instance::Instance;
use crate::trial::Trial;
use opforge_engine::drivers::settle;
use opforge_engine::ir::{OpId, View};
use opforge_engine::program::{Root, RuleId};

/// On how many programs an earlier rule must have fired too, to be reported.
const EVIDENCE: usize = 12;
/// How many programs are rewritten to the end.
const SETTLINGS: usize = 4;

pub struct Lints {
    /// The earlier rules that have applied to all its programs.
    ahead: Vec<RuleId>,
    settlings_left: usize,
    endless: Option<String>,
}

impl Lints {
    pub fn new(trial: &Trial) -> Self {
        let (cx, subject) = (trial.cx, &trial.subject);
        let peers = match (subject.set, subject.rule.root) {
            (Some(set), _) => &cx[set].rules[..],
            (None, Some(Root::Kind(kind))) => &cx[kind].folds,
            _ => &[],
        };
        // An e-graph applies every rule, and `--strict-fp` gives an exact rule its turn.
        let has_order = !subject.rule.two_way && !subject.is_analysis && !subject.drivers.contains(&"saturate");
        let competes = |&other: &RuleId| !cx[other].two_way && cx[other].approximate <= subject.rule.approximate;
        let earlier = peers.iter().copied().take_while(|&other| has_order && other != subject.id);
        let repeats = |driver: &&str| ["greedy", "simplify", "normalize", "expand"].contains(driver);
        let is_repeated =
            subject.drivers.iter().any(repeats) || subject.drivers.is_empty() && subject.conversion.is_none();
        let may_loop = is_repeated && !subject.rule.two_way && !subject.is_analysis;
        Self {
            ahead: earlier.filter(competes).collect(),
            settlings_left: SETTLINGS * usize::from(may_loop),
            endless: None,
        }
    }

    /// The rule has fired on `root`.
    pub fn observe(&mut self, trial: &Trial, instance: &Instance, root: OpId) {
        let (cx, subject) = (trial.cx, &trial.subject);
        self.ahead.retain(|&other| {
            !matches!(cx[other].root, Some(Root::Kind(kind)) if kind != instance.ir.kind(root))
                && matches!(trial.apply(&cx[other].arm, &mut instance.ir.clone(), root), Some(Ok(())))
        });
        if self.settlings_left > 0 && self.endless.is_none() {
            self.settlings_left -= 1;
            let folds =
                subject.set.is_none() || subject.drivers.iter().any(|own| ["simplify", "normalize"].contains(own));
            let error = settle(&trial.session, &mut instance.ir.clone(), subject.set, folds).err();
            self.endless = error.map(|error| error.message).filter(|message| {
                message.contains(&format!("`{}`", subject.rule.name))
                    && (message.contains("does not end") || message.contains("grow past the limit"))
            });
        }
    }

    pub fn warnings(self, trial: &Trial, fired: usize) -> Vec<String> {
        let (cx, subject) = (trial.cx, &trial.subject);
        let shadowed = self.ahead.first().filter(|_| fired >= EVIDENCE).map(|&other| {
            let (name, place) = (&cx[other].name, cx.program.place(cx[other].span));
            format!(
                "it is shadowed: `{name}` ({}:{}) comes first, and applies to all its {fired} programs",
                place.file, place.line
            )
        });
        let is_idle = subject.rule.two_way && !subject.drivers.is_empty() && !subject.drivers.contains(&"saturate");
        let idle = is_idle
            .then(|| "it can never fire: only `saturate` applies `<=>`, and no pass gives it this set".to_owned());
        let endless = self
            .endless
            .map(|message| format!("it loops: {}", message.split_once("': ").map_or(&*message, |parts| parts.1)));
        [shadowed, idle, endless].into_iter().flatten().collect()
    }
}
