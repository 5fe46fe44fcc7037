//! Every choice that makes a program is a number on a tape, where 0 is the plainest option. So one generator serves to
//! sample programs, to vary one that was useful, to shrink one, and to list them all.

/// SplitMix64, so that a seed means the same everywhere.
#[derive(Clone)]
pub struct Random(pub u64);

impl Random {
    pub fn for_name(seed: u64, name: &str) -> Self {
        Self(name.bytes().fold(seed, |state, byte| Self(state ^ u64::from(byte)).bits()))
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.bits() % count.max(1) as u64) as usize
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[derive(Clone, Default)]
pub struct Tape {
    /// The choices to make first.
    script: Vec<usize>,
    /// Makes the rest. Without it, they are 0.
    random: Option<Random>,
    /// Each choice so far, and how many options it had.
    made: Vec<(usize, usize)>,
}

impl Tape {
    pub fn new(script: Vec<usize>, random: Option<Random>) -> Self {
        Self { script, random, made: Vec::new() }
    }

    pub fn draw(&mut self, options: usize) -> usize {
        if options <= 1 {
            return 0;
        }
        let scripted = self.script.get(self.made.len()).map(|choice| choice % options);
        let choice = scripted.or_else(|| Some(self.random.as_mut()?.below(options))).unwrap_or(0);
        self.made.push((choice, options));
        choice
    }

    pub fn choices(&self) -> Vec<usize> {
        self.made.iter().map(|&(choice, _)| choice).collect()
    }

    /// How many tapes there are, if all have the options of this one.
    pub fn siblings(&self) -> usize {
        self.made.iter().fold(1, |count, &(_, options)| count.saturating_mul(options))
    }

    /// The tape after this one, in the order that lists them all.
    pub fn next(&self) -> Option<Self> {
        let last = self.made.iter().rposition(|&(choice, options)| choice + 1 < options)?;
        let mut script = self.choices();
        script.truncate(last + 1);
        script[last] += 1;
        Some(Self::new(script, None))
    }

    /// A tape like `choices`: with another end, or with a few other choices.
    pub fn near(choices: &[usize], random: &mut Random) -> Self {
        let mut script = choices.to_vec();
        if script.is_empty() || random.below(3) == 0 {
            script.truncate(random.below(script.len()));
        } else {
            for _ in 0..=random.below(2 + script.len() / 8) {
                script[random.below(choices.len())] = random.bits() as u32 as usize;
            }
        }
        Self::new(script, Some(Random(random.bits())))
    }
}

/// Scripts that are plainer than `choices` at the position `at`, the boldest first.
pub fn plainer(choices: &[usize], at: usize) -> Vec<Vec<usize>> {
    let (before, after) = (&choices[..at], &choices[at + 1..]);
    let with = |choice: usize| [before, &[choice], after].concat();
    let mut scripts = match choices[at] {
        0 => return Vec::new(),
        1 => vec![with(0)],
        2 => vec![with(0), with(1)],
        choice => vec![with(0), with(1), with(choice - 1)],
    };
    // A plainer choice often needs fewer further ones.
    scripts.extend((1..=2).filter_map(|skipped| Some([before, &[0], after.get(skipped..)?].concat())));
    scripts
}
