//! The strongly connected components of the classes. A cycle of choices cannot leave one.

use super::options::Class;

/// The number of the component of each class. A way needs no class with a higher one.
pub(super) fn components(classes: &[Class], users: &[Vec<usize>]) -> Vec<usize> {
    // Kosaraju's method: the order in which a search along the users finishes, and then a search along the children.
    let (mut finished, mut is_seen) = (Vec::new(), vec![false; classes.len()]);
    let mut stack: Vec<_> = (0..classes.len()).map(|class| (class, false)).collect();
    while let Some((class, is_done)) = stack.pop() {
        if is_done {
            finished.push(class);
        } else if !std::mem::replace(&mut is_seen[class], true) {
            stack.push((class, true));
            stack.extend(users[class].iter().map(|&user| (user, false)));
        }
    }
    let mut numbers = vec![usize::MAX; classes.len()];
    for (number, &first) in finished.iter().rev().enumerate() {
        let mut stack = vec![first];
        while let Some(class) = stack.pop() {
            if numbers[class] == usize::MAX {
                numbers[class] = number;
                stack.extend(classes[class].ways.iter().flat_map(|way| &way.children));
            }
        }
    }
    numbers
}
