//! Which tensors may share storage, and which are sure to lie in the same place.

use crate::sets::{SetId, Sets};
use opforge_engine::eval::Val;
use opforge_engine::ir::ValueId;
use rustc_hash::FxHashMap;

/// The tensors that may share storage.
#[derive(Default)]
pub struct Class {
    /// Those that may still be read.
    pub members: Vec<ValueId>,
    /// The earliest position at which some of the storage comes to be.
    pub born: u32,
    pub is_read_only: bool,
    pub is_written: bool,
    /// How many arguments of blocks have taken it over, under a class of their own.
    pub loans: u32,
}

/// Some elements of one buffer, in one arrangement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(usize);

#[derive(Clone, Copy)]
pub struct Spot {
    pub class: SetId,
    pub place: Place,
}

/// One of the numbers that say where a part lies in a whole.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Coordinate {
    Known(i64),
    Computed(ValueId),
}

impl Coordinate {
    pub fn of(val: &Val) -> Option<Self> {
        match *val {
            Val::Int(number) => Some(Self::Known(number)),
            Val::Value(value, _) => Some(Self::Computed(value)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Storage {
    pub classes: Sets<Class>,
    spots: FxHashMap<ValueId, Spot>,
    /// For each place, the one that it lies in, and the first that had the same elements in the same order.
    places: Vec<(Option<Place>, Place)>,
    parts: FxHashMap<(Place, Vec<Coordinate>), Place>,
}

impl Storage {
    pub fn new_place(&mut self, outer: Option<Place>) -> Place {
        let place = Place(self.places.len());
        self.places.push((outer, place));
        place
    }

    /// The elements of `outer` in another shape.
    pub fn reshaped(&mut self, outer: Place) -> Place {
        self.places.push((Some(outer), self.places[outer.0].1));
        Place(self.places.len() - 1)
    }

    /// Without coordinates, the part is the whole.
    pub fn part(&mut self, whole: Place, coordinates: Option<Vec<Coordinate>>) -> Place {
        let Some(coordinates) = coordinates else { return self.new_place(Some(whole)) };
        if coordinates.is_empty() {
            return whole;
        }
        let key = (whole, coordinates);
        self.parts.get(&key).copied().unwrap_or_else(|| {
            let place = self.new_place(Some(whole));
            *self.parts.entry(key).or_insert(place)
        })
    }

    pub fn have_same_elements(&self, a: Place, b: Place) -> bool {
        self.places[a.0].1 == self.places[b.0].1
    }

    pub fn lies_in(&self, inner: Place, outer: Place) -> bool {
        const MOST_VIEWS: usize = 64;
        std::iter::successors(Some(inner), |place| self.places[place.0].0).take(MOST_VIEWS).any(|place| place == outer)
    }

    /// Gives `value` storage of its own.
    pub fn create(&mut self, value: ValueId, born: u32, is_read_only: bool) -> Spot {
        let class = self.classes.add(Class { born, is_read_only, ..Class::default() });
        let spot = Spot { class, place: self.new_place(None) };
        self.put(value, spot);
        spot
    }

    pub fn put(&mut self, value: ValueId, spot: Spot) {
        self.classes[spot.class].members.push(value);
        self.spots.insert(value, spot);
    }

    /// Only a block that nothing reaches can use a value that has none yet.
    pub fn spot(&mut self, value: ValueId) -> Spot {
        self.spots.get(&value).copied().unwrap_or_else(|| self.create(value, 0, true))
    }

    pub fn class(&mut self, value: ValueId) -> SetId {
        let class = self.spot(value).class;
        self.classes.find(class)
    }

    pub fn merge(&mut self, a: SetId, b: SetId) {
        self.classes.merge(a, b, |kept, mut gone| {
            if kept.members.len() < gone.members.len() {
                std::mem::swap(&mut kept.members, &mut gone.members);
            }
            kept.members.append(&mut gone.members);
            kept.born = kept.born.min(gone.born);
            kept.is_read_only |= gone.is_read_only;
            kept.is_written |= gone.is_written;
            kept.loans += gone.loans;
        });
    }

    pub fn merge_values(&mut self, a: ValueId, b: ValueId) {
        let (a, b) = (self.class(a), self.class(b));
        self.merge(a, b);
    }
}
