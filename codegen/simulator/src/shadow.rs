//! Remembers who has last written each byte and who has read it since, and finds the accesses that nothing orders.

use crate::clocks::{Time, View};
use rustc_hash::FxHashMap;

const PAGE_BITS: u32 = 9;
const COARSEST_BITS: u32 = 4;
/// Of the readers of a byte that nothing orders, so many are remembered beside the last.
const MOST_READERS: u32 = 15;

/// With the time 0, it is none.
#[derive(Clone, Copy, Default)]
pub struct Access {
    pub time: Time,
    /// The agent, and in the lowest bit whether it is atomic.
    marked: u16,
    /// Its low bits, which tell the sites of one kernel apart.
    site: u16,
}

impl Access {
    pub fn new(agent: usize, time: Time, site: u64, is_atomic: bool) -> Self {
        Self { time, marked: (agent as u16) << 1 | u16::from(is_atomic), site: site as u16 }
    }

    pub fn agent(self) -> usize {
        usize::from(self.marked >> 1)
    }

    pub fn site(self, near: u64) -> u64 {
        near.wrapping_add_signed(self.site.wrapping_sub(near as u16).cast_signed().into())
    }

    fn is_atomic(self) -> bool {
        self.marked & 1 == 1
    }

    #[inline]
    fn is_before(self, view: &View) -> bool {
        self.time == 0 || view.follows(self.agent(), self.time)
    }
}

/// The earlier access of a race.
pub struct Conflict {
    pub access: Access,
    pub is_write: bool,
}

/// A list of reads. `older` is one more than the position of the rest among the links, or 0.
#[derive(Clone, Copy, Default)]
struct Reads {
    last: Access,
    older: u32,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    write: Access,
    reads: Reads,
}

/// Its cells are as large as the accesses to it have allowed.
#[derive(Default)]
struct Page {
    cell_bits: u32,
    cells: Vec<Cell>,
}

/// The rests of lists, each with its length.
#[derive(Default)]
struct Links {
    links: Vec<(Reads, u32)>,
    vacant: Vec<u32>,
}

impl Links {
    fn length(&self, link: u32) -> u32 {
        link.checked_sub(1).map_or(0, |at| self.links[at as usize].1)
    }

    fn add(&mut self, reads: Reads) -> u32 {
        let link = (reads, self.length(reads.older) + 1);
        let Some(number) = self.vacant.pop() else {
            self.links.push(link);
            return self.links.len() as u32;
        };
        self.links[number as usize - 1] = link;
        number
    }

    fn without_last(&mut self, reads: Reads) -> Reads {
        let Some(at) = reads.older.checked_sub(1) else { return Reads::default() };
        self.vacant.push(reads.older);
        self.links[at as usize].0
    }

    fn copy(&mut self, reads: Reads) -> Reads {
        let Some(at) = reads.older.checked_sub(1) else { return reads };
        let rest = self.copy(self.links[at as usize].0);
        Reads { older: self.add(rest), ..reads }
    }

    #[inline]
    fn read(&mut self, cell: &mut Cell, access: Access, view: &View) -> Result<(), Conflict> {
        if !cell.write.is_before(view) {
            return Err(Conflict { access: cell.write, is_write: true });
        }
        let reads = &mut cell.reads;
        // A read of an earlier block races with every write that may follow, so no other need be known.
        if (1..view.first).contains(&reads.last.time) {
            return Ok(());
        }
        while reads.last.time != 0 && (reads.last.agent() == access.agent() || reads.last.is_before(view)) {
            *reads = self.without_last(*reads);
        }
        if reads.last.time != 0 && self.length(reads.older) < MOST_READERS {
            reads.older = self.add(*reads);
        }
        reads.last = access;
        Ok(())
    }

    #[inline]
    fn write(&mut self, cell: &mut Cell, access: Access, view: &View) -> Result<(), Conflict> {
        while cell.reads.last.time != 0 {
            if !cell.reads.last.is_before(view) {
                return Err(Conflict { access: cell.reads.last, is_write: false });
            }
            cell.reads = self.without_last(cell.reads);
        }
        if cell.write.is_before(view) {
            cell.write = access;
        } else if !(cell.write.is_atomic() && access.is_atomic()) {
            return Err(Conflict { access: cell.write, is_write: true });
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Shadow {
    numbers: FxHashMap<u64, usize>,
    /// Those beyond the count of `numbers` are spare.
    pages: Vec<Page>,
    links: Links,
}

impl Shadow {
    pub fn forget(&mut self) {
        self.numbers.clear();
        self.start_block();
    }

    /// Of the reads of earlier blocks, only the last of each list is looked at again.
    pub fn start_block(&mut self) {
        self.links.links.clear();
        self.links.vacant.clear();
    }

    /// Takes down an access to `length` bytes, which has been started by the thread that has this `view`.
    #[inline]
    pub fn note(
        &mut self,
        (mut address, length): (u64, u64),
        is_write: bool,
        access: Access,
        view: &View,
    ) -> Result<(), Conflict> {
        let end = address + length;
        while address < end {
            let (offset, next) = (address % (1 << PAGE_BITS), end.min((address | ((1 << PAGE_BITS) - 1)) + 1));
            let number = self.page(address >> PAGE_BITS, (address | next).trailing_zeros(), view.first);
            let Page { cell_bits, cells } = &mut self.pages[number];
            for cell in &mut cells[(offset >> *cell_bits) as usize..((offset + next - address) >> *cell_bits) as usize]
            {
                if is_write { self.links.write(cell, access, view)? } else { self.links.read(cell, access, view)? }
            }
            address = next;
        }
        Ok(())
    }

    /// The position of a page, whose cells then have at most `2 ** bits` bytes.
    #[inline]
    fn page(&mut self, key: u64, bits: u32, first: Time) -> usize {
        match self.numbers.get(&key) {
            Some(&number) if self.pages[number].cell_bits <= bits => number,
            Some(&number) => self.refine(number, bits, first),
            None => self.add_page(key, bits.min(COARSEST_BITS)),
        }
    }

    fn add_page(&mut self, key: u64, cell_bits: u32) -> usize {
        let number = self.numbers.len();
        self.numbers.insert(key, number);
        self.pages.resize_with(self.pages.len().max(number + 1), Page::default);
        let page = &mut self.pages[number];
        page.cell_bits = cell_bits;
        page.cells.clear();
        page.cells.resize(1 << (PAGE_BITS - cell_bits), Cell::default());
        number
    }

    fn refine(&mut self, number: usize, cell_bits: u32, first: Time) -> usize {
        let Page { cell_bits: old_bits, cells } = &self.pages[number];
        let copy = |cell: Cell| match cell.reads {
            reads if reads.last.time >= first => Cell { reads: self.links.copy(reads), ..cell },
            _ => cell,
        };
        let cells = cells.iter().flat_map(|&cell| std::iter::repeat_n(cell, 1 << (old_bits - cell_bits))).map(copy);
        self.pages[number] = Page { cell_bits, cells: cells.collect() };
        number
    }
}
