//! Checks each access to memory, and finds its bytes.

use crate::block::{Answer, Block, State, Thread};
use crate::clocks::{Agent, View};
use crate::memory::{SHARED_START, Space, UNWRITTEN, part_of, parts};
use crate::shadow::Access;

/// What NVIDIA's GPUs give a thread.
const MOST_PRIVATE_BYTES: u64 = 512 << 10;
/// A thread that reads one address again and again lets the others run after so many times, as long as they get on.
const POLLS_IN_A_TURN: u32 = 1 << 12;
/// It is then given up after so many.
const MOST_POLLS: u32 = 1 << 26;

/// The address that a thread has last read, and how often in a row.
#[derive(Clone, Default)]
pub struct Polling {
    address: u64,
    count: u32,
    /// That of the block, when the thread has last paused.
    progress: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Read,
    Write,
    Atomic,
}

#[derive(Clone, Copy)]
pub struct Request {
    pub agent: Agent,
    pub kind: Kind,
    pub address: u64,
    pub length: u64,
    /// A power of two.
    pub alignment: u64,
}

impl Block {
    /// The space of an address, its buffer, and its offset in that. An address of 32 bits is one in shared memory.
    #[inline]
    pub fn locate(&mut self, address: u64) -> Option<(Space, &mut [u8], i64)> {
        let (space, number, offset) = parts(address);
        let Some(space) = space else {
            let offset = i64::from(u32::try_from(address).ok()?) - SHARED_START as i64;
            return Some((Space::Shared, &mut self.shared, offset));
        };
        Some(match space {
            Space::Global => (space, self.memory.buffer(number)?, offset),
            Space::Private => (space, &mut self.threads[self.current].private.get_mut(number)?.1, offset),
            Space::Shared => {
                let range = self.shared_buffers.get(number)?.clone();
                let offset = offset - (SHARED_START as usize + range.start) as i64;
                (space, &mut self.shared[range], offset)
            }
        })
    }

    /// The bytes that the current thread, or an engine for it, asks for.
    #[inline]
    pub fn access(&mut self, request: Request) -> Answer<&mut [u8]> {
        let Request { agent, kind, address, length, alignment } = request;
        let found = self.locate(address).and_then(|(space, buffer, offset)| {
            part_of(buffer, offset, length as usize).map(|bytes| (space, bytes.as_mut_ptr()))
        });
        let Some((space, start)) = found.filter(|_| address & (alignment - 1) == 0) else {
            return Err(self.bad_access(request, found.is_some()));
        };
        if space != Space::Private {
            let access = Access::new(self.number_of(agent), self.time_of(agent), self.site, kind == Kind::Atomic);
            let view = View::new(self.first_time, self.own_times(self.current), &self.threads[self.current].known);
            let (shadow, first) = match space {
                Space::Shared => (&mut self.shared_shadow, u64::from(address as u32)),
                _ => (&mut self.global_shadow, address),
            };
            if let Err(conflict) = shadow.note((first, length), kind != Kind::Read, access, &view) {
                return Err(self.race(request, space, &conflict));
            }
        }
        // SAFETY: these are the bytes that were found above, and no buffer has been touched since.
        Ok(unsafe { std::slice::from_raw_parts_mut(start, length as usize) })
    }

    /// As `access`, for an instruction that works on one space only.
    pub fn access_in(&mut self, space: Space, request: Request) -> Answer<&mut [u8]> {
        match self.locate(request.address) {
            Some((other, ..)) if other != space => {
                Err(self.fault(format!("needs an address in {} memory, not in {} memory", space.name(), other.name())))
            }
            _ => self.access(request),
        }
    }

    /// The host's address of the bytes. A lane that is off asks for none, and gets registers that it may spoil.
    #[inline]
    fn own_access(&mut self, kind: Kind, address: u64, length: u64, alignment: u64) -> Answer {
        if length == 0 {
            return Ok(self.registers[self.current].as_mut_ptr() as u64);
        }
        let request = Request { agent: Agent::Thread(self.current), kind, address, length, alignment };
        self.access(request).map(|bytes| bytes.as_mut_ptr() as u64)
    }

    pub fn read(&mut self, address: u64, length: u64, alignment: u64) -> Answer {
        self.poll(address)?;
        self.own_access(Kind::Read, address, length, alignment)
    }

    pub fn write(&mut self, address: u64, length: u64, alignment: u64) -> Answer {
        (self.threads[self.current].polling.count, self.progress) = (0, self.progress + 1);
        self.own_access(Kind::Write, address, length, alignment)
    }

    pub fn update(&mut self, address: u64, length: u64, alignment: u64) -> Answer {
        self.poll(address)?;
        self.own_access(Kind::Atomic, address, length, alignment)
    }

    /// A thread that spins on an address would otherwise keep the one that writes there from ever running.
    #[inline]
    fn poll(&mut self, address: u64) -> Answer<()> {
        let Thread { polling, state, .. } = &mut self.threads[self.current];
        if std::mem::replace(&mut polling.address, address) != address {
            (polling.count, self.progress) = (0, self.progress + 1);
        }
        polling.count += 1;
        if polling.count.is_multiple_of(POLLS_IN_A_TURN) && polling.progress != self.progress {
            (polling.progress, *state) = (self.progress, State::Paused);
        }
        if polling.count < MOST_POLLS {
            return Ok(());
        }
        Err(self.fault(format!("seems to wait for ever: it has read one address {MOST_POLLS} times in a row")))
    }

    /// The address of a buffer in shared memory. It ends with that at the latest.
    pub fn shared_buffer(&mut self, offset: u64, length: u64) -> Answer {
        let [start, end] = [offset, offset.saturating_add(length)].map(|at| at.min(self.shared.len() as u64) as usize);
        let number = self.shared_buffers.iter().position(|known| *known == (start..end)).unwrap_or_else(|| {
            self.shared_buffers.push(start..end);
            self.shared_buffers.len() - 1
        });
        Ok(Space::Shared.address(number, SHARED_START + start as u64))
    }

    /// The address of a buffer of the thread, which is the same each time that it comes to this site.
    pub fn private_buffer(&mut self, length: u64) -> Answer {
        if length > MOST_PRIVATE_BYTES {
            return Err(self.fault(format!("asks for {length} bytes, and a thread has {MOST_PRIVATE_BYTES}")));
        }
        let private = &mut self.threads[self.current].private;
        let number = private.iter().position(|(site, _)| *site == self.site).unwrap_or_else(|| {
            private.push((self.site, vec![UNWRITTEN; length as usize]));
            private.len() - 1
        });
        Ok(Space::Private.address(number, 0))
    }
}
