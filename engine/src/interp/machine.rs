//! Runs instructions. Every access is checked, so a program that is wrong gets a message.

use super::array::Array;
use super::code::{Action, Block, Code, Instruction, Operand};
use super::scalar::{encode_int, sign_extend};
use super::{Limits, OUT_OF_STEPS};
use crate::ir::{AffineMap, Tensor};
use opforge_dsl::program::{Scalar, Sign};
use smallvec::SmallVec;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone)]
enum Datum {
    Number(u64),
    Array(Array),
}

type Data = SmallVec<[Datum; 2]>;

enum Fault {
    /// Needs the place of the instruction before it.
    Reason(&'static str),
    Message(String),
}

const OUT_OF_BOUNDS: Fault = Fault::Reason("an index is out of bounds");
const OUT_OF_MEMORY: Fault = Fault::Reason("a size is negative, or there is not enough memory");
const MISUSED: Fault = Fault::Reason("its primitive is given the wrong arguments");

struct Machine {
    numbers: Vec<u64>,
    arrays: Vec<Option<Array>>,
    /// The position in the innermost nest.
    position: Vec<i64>,
    count: Arc<AtomicU64>,
    left: Limits,
}

pub(super) fn run(code: &Code, inputs: &[Tensor], limits: Limits) -> Result<Vec<Tensor>, String> {
    let mut machine = Machine {
        numbers: vec![0; code.registers],
        arrays: vec![None; code.registers],
        position: Vec::new(),
        count: code.count.clone(),
        left: limits,
    };
    let datum = |(input, arg): (&Tensor, &Operand)| match (arg, input.bits().next()) {
        (Operand::Number(_), Some(bits)) => Datum::Number(bits),
        _ => Datum::Array(input.clone().into()),
    };
    let args = inputs.iter().zip(code.body.iter().take(1).flat_map(|entry| &entry.args)).map(datum).collect();
    let tensor = |(datum, &element): (Datum, &Scalar)| match datum {
        Datum::Number(bits) => Tensor::from_bits(element, vec![], [bits].into_iter()),
        Datum::Array(array) => array.tensor(),
    };
    let results = machine
        .region(&code.body, args)
        .and_then(|data| data.into_iter().zip(&code.results).map(tensor).collect::<Option<_>>().ok_or(MISUSED));
    results.map_err(|fault| match fault {
        Fault::Reason(reason) => reason.to_owned(),
        Fault::Message(message) => message,
    })
}

impl Machine {
    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.left.steps = self.left.steps.checked_sub(steps as u64).ok_or(Fault::Reason(OUT_OF_STEPS))?;
        Ok(())
    }

    #[inline]
    fn number(&self, operand: Operand) -> Result<u64, Fault> {
        match operand {
            Operand::Known(bits) => Ok(bits),
            Operand::Number(register) => Ok(self.numbers[register]),
            _ => Err(MISUSED),
        }
    }

    fn array(&self, operand: Operand) -> Result<&Array, Fault> {
        let (Operand::Array(register) | Operand::LastUse(register)) = operand else { return Err(MISUSED) };
        self.arrays[register].as_ref().ok_or(MISUSED)
    }

    fn take_array(&mut self, operand: Operand) -> Result<Array, Fault> {
        if let Operand::LastUse(register) = operand {
            self.arrays[register].take().ok_or(MISUSED)
        } else {
            self.array(operand).cloned()
        }
    }

    fn read(&mut self, operands: &[Operand]) -> Result<Data, Fault> {
        let datum = |&operand: &Operand| {
            self.number(operand).map(Datum::Number).or_else(|_| self.take_array(operand).map(Datum::Array))
        };
        operands.iter().map(datum).collect()
    }

    #[inline]
    fn write(&mut self, targets: &[Operand], data: impl IntoIterator<Item = Datum>) {
        for pair in targets.iter().zip(data) {
            match pair {
                (Operand::Number(register), Datum::Number(bits)) => self.numbers[*register] = bits,
                (Operand::Array(register), Datum::Array(array)) => self.arrays[*register] = Some(array),
                _ => {}
            }
        }
    }

    fn offset(&self, array: &Array, indices: &[Operand]) -> Result<usize, Fault> {
        let offset = array.offset(indices.iter().map(|&index| self.number(index).ok()));
        offset.filter(|_| indices.len() == array.shape.len()).ok_or(OUT_OF_BOUNDS)
    }

    fn sizes(&self, sizes: &[Operand]) -> Result<Vec<usize>, Fault> {
        sizes.iter().map(|&size| usize::try_from(self.number(size)?.cast_signed()).or(Err(OUT_OF_MEMORY))).collect()
    }

    fn region(&mut self, blocks: &[Block], mut args: Data) -> Result<Data, Fault> {
        let mut next = blocks.first();
        while let Some(block) = next.take() {
            self.write(&block.args, std::mem::take(&mut args));
            let Some(last) = self.run_block(block)? else { break };
            if let Action::Branch(targets) = &last.action {
                let goes_second = last.args.first().map_or(Ok(1), |&condition| self.number(condition))? == 0;
                let (target, passed) = targets.get(usize::from(goes_second)).ok_or(MISUSED)?;
                (next, args) = (blocks.get(*target), self.read(passed)?);
            } else {
                args = self.read(&last.args)?;
            }
        }
        Ok(args)
    }

    /// Runs the block up to its last instruction, and returns that.
    #[inline]
    fn run_block<'b>(&mut self, block: &'b Block) -> Result<Option<&'b Instruction>, Fault> {
        self.spend(1)?;
        for instruction in &block.instructions {
            if matches!(instruction.action, Action::Leave | Action::Branch(_)) {
                return Ok(Some(instruction));
            }
            self.execute(instruction).map_err(|fault| match fault {
                Fault::Reason(reason) => Fault::Message(format!("{}{reason}", instruction.origin)),
                whole => whole,
            })?;
        }
        Ok(None)
    }

    #[inline]
    fn execute(&mut self, instruction: &Instruction) -> Result<(), Fault> {
        let (Action::Compute(primitive, from, to), &[Operand::Number(result)]) =
            (&instruction.action, &instruction.results[..])
        else {
            return self.execute_structured(instruction);
        };
        let mut bits = [0; 3];
        bits.iter_mut()
            .zip(&instruction.args)
            .try_for_each(|(bits, &arg)| self.number(arg).map(|number| *bits = number))?;
        self.numbers[result] = primitive.apply(*from, *to, bits).ok_or(Fault::Reason("division by zero"))?;
        Ok(())
    }

    fn execute_structured(&mut self, instruction: &Instruction) -> Result<(), Fault> {
        let Instruction { action, args, results, regions, .. } = instruction;
        let datum = match (action, &args[..], &regions[..]) {
            (Action::Constant(tensor), _, _) => Datum::Array(tensor.clone().into()),
            (Action::Identity, _, _) => return self.read(args).map(|data| self.write(results, data)),
            (Action::Allocate(element), _, _) => {
                let sizes = self.sizes(args)?;
                self.spend(Tensor::count(&sizes).ok_or(OUT_OF_MEMORY)?)?;
                Datum::Array(Array::filled(*element, sizes, self.left.filler).ok_or(OUT_OF_MEMORY)?)
            }
            (Action::Count, _, _) => Datum::Number(self.count.fetch_add(1, Ordering::Relaxed)),
            (Action::Size, &[array, dimension], _) => Datum::Number(
                *self.array(array)?.shape.get(self.number(dimension)? as usize).ok_or(OUT_OF_BOUNDS)? as u64,
            ),
            (Action::Get, [array, indices @ ..], _) => {
                let array = self.array(*array)?;
                Datum::Number(array.get(self.offset(array, indices)?))
            }
            (Action::With | Action::Put, [value, array, indices @ ..], _) => {
                let array = self
                    .take_array(*array)
                    .map(|array| if matches!(action, Action::With) { array.detached() } else { array })?;
                array.set(self.offset(&array, indices)?, self.number(*value)?);
                Datum::Array(array)
            }
            (Action::Reshape, [array, sizes @ ..], _) => {
                let (mut array, shape) = (self.take_array(*array)?, self.sizes(sizes)?);
                if Tensor::count(&std::mem::replace(&mut array.shape, shape)) != Tensor::count(&array.shape) {
                    return Err(Fault::Reason("the new shape has another number of elements"));
                }
                Datum::Array(array)
            }
            (Action::Check(message), &[condition], _) => {
                return if self.number(condition)? == 0 { Err(Fault::Message(message.to_string())) } else { Ok(()) };
            }
            (Action::Position(index), _, _) => {
                Datum::Number(self.position.get(*index).ok_or(OUT_OF_BOUNDS)?.cast_unsigned())
            }
            (Action::Loop(ty, sign), [from, to, step, carried @ ..], [body]) => {
                let wide =
                    |bits: u64| if *sign == Sign::Unsigned { i128::from(bits) } else { sign_extend(bits, *ty).into() };
                let [from, to, step] = [from, to, step].map(|&bound| self.number(bound).map(wide));
                let step = usize::try_from(step?)
                    .ok()
                    .filter(|&step| step > 0)
                    .ok_or(Fault::Reason("the step must be positive"))?;
                let mut carried = self.read(carried)?;
                for index in (from?..to?).step_by(step) {
                    carried.insert(0, Datum::Number(encode_int(index as i64, *ty)));
                    carried = self.region(body, carried)?;
                }
                self.write(results, carried);
                return Ok(());
            }
            (Action::While, _, [before, after]) => {
                let mut carried = self.read(args)?;
                loop {
                    let mut passed = self.region(before, carried)?.into_iter();
                    if matches!(passed.next().ok_or(MISUSED)?, Datum::Number(0)) {
                        self.write(results, passed);
                        return Ok(());
                    }
                    carried = self.region(after, passed.collect())?;
                }
            }
            (Action::Run, _, [body]) => return self.region(body, Data::new()).map(|data| self.write(results, data)),
            (Action::Choose, &[condition], [yes, no]) => {
                let chosen = if self.number(condition)? != 0 { yes } else { no };
                return self.region(chosen, Data::new()).map(|data| self.write(results, data));
            }
            (Action::Nest(maps, written), _, [body])
                if maps.len() == args.len() && *written <= args.len() && body.len() == 1 =>
            {
                return self.nest(instruction, maps, args.len() - written, &body[0]);
            }
            _ => return Err(MISUSED),
        };
        self.write(results, [datum]);
        Ok(())
    }

    /// Runs `body` at each point of the loops that the maps and the shapes imply, in row-major order.
    fn nest(
        &mut self,
        instruction: &Instruction,
        maps: &[Arc<AffineMap>],
        inputs: usize,
        body: &Block,
    ) -> Result<(), Fault> {
        let mut data = self.read(&instruction.args)?.into_vec();
        let mut sizes = vec![None; maps.first().map_or(0, |map| map.loops)];
        for (at, (datum, map)) in data.iter_mut().zip(maps).enumerate() {
            let Datum::Array(array) = datum else { continue };
            for (index, &size) in
                map.results.iter().zip(&array.shape).filter_map(|(expr, size)| Some((expr.as_loop()?, size)))
            {
                if sizes.get_mut(index).ok_or(MISUSED)?.replace(size as i64).is_some_and(|other| other != size as i64) {
                    return Err(Fault::Reason("its operands disagree about the size of a loop"));
                }
            }
            if at >= inputs && !instruction.results.is_empty() {
                *array = array.clone().detached();
            }
        }
        let sizes = sizes.into_iter().collect::<Option<Vec<_>>>().ok_or(MISUSED)?;
        let outer = std::mem::replace(&mut self.position, vec![0; sizes.len()]);
        let (mut offsets, mut is_done) = (vec![0; data.len()], sizes.contains(&0));
        while !is_done {
            for (((datum, map), offset), &arg) in data.iter().zip(maps).zip(&mut offsets).zip(&body.args) {
                let Operand::Number(register) = arg else { return Err(MISUSED) };
                self.numbers[register] = match datum {
                    Datum::Number(bits) => *bits,
                    Datum::Array(array) => {
                        *offset = array
                            .offset(map.results.iter().map(|expr| Some(expr.evaluate(&self.position)?.cast_unsigned())))
                            .ok_or(OUT_OF_BOUNDS)?;
                        array.get(*offset)
                    }
                };
            }
            let yielded = self.run_block(body)?.map_or(&[][..], |last| &last.args);
            for ((datum, &offset), &value) in data[inputs..].iter().zip(&offsets[inputs..]).zip(yielded) {
                let Datum::Array(array) = datum else { return Err(MISUSED) };
                array.set(offset, self.number(value)?);
            }
            is_done = self.position.iter_mut().zip(&sizes).rev().all(|(index, &size)| {
                *index = if *index + 1 == size { 0 } else { *index + 1 };
                *index == 0
            });
        }
        self.position = outer;
        self.write(&instruction.results, data.drain(inputs..));
        Ok(())
    }
}
