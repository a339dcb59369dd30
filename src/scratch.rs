//! Scratch memory: from the stack where it fits, and never aborting where it does not.

use crate::Error;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

/// Towards the goal, levels with no side longer than this take no heap.
pub(crate) const STACK_SIDE: usize = 256;

/// Room for up to `N` values on the stack.
#[repr(align(32))]
pub(crate) struct Stack<T, const N: usize>([MaybeUninit<T>; N]);

impl<T: Copy, const N: usize> Stack<T, N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; N])
    }

    /// Takes the first `len` of a constant's values. Clearing all `N` would take longer than solving a
    /// small level.
    #[inline(always)]
    pub fn first(&mut self, len: usize, values: &[T; N]) -> &mut [T] {
        self.0[..len].write_copy_of_slice(&values[..len])
    }
}

/// Room for `len` values: on the heap if they are more than `N`, and else on the stack while it is in use.
pub(crate) struct Scratch<T, const N: usize> {
    len: usize,
    heap: Vec<T>,
}

impl<T: Copy + Default, const N: usize> Scratch<T, N> {
    #[inline(always)]
    pub fn new(len: usize) -> Result<Self, Error> {
        Ok(Self { len, heap: if len > N { filled_vec(len, T::default())? } else { Vec::new() } })
    }

    /// Lends the values, which are `zeroes` or left from an earlier use.
    #[inline(always)]
    pub fn with<R>(&mut self, zeroes: &'static [T; N], work: impl FnOnce(&mut [T]) -> R) -> R {
        let mut stack = Stack::new();
        work(if self.len > N { &mut self.heap } else { stack.first(self.len, zeroes) })
    }
}

/// As `Box`, which would abort if the allocation failed. It keeps large values off the stack.
pub(crate) struct Boxed<T>(Vec<T>);

impl<T> Boxed<T> {
    pub fn new(value: T) -> Result<Self, Error> {
        collected([value].into_iter()).map(Self)
    }

    pub fn into_inner(mut self) -> T {
        self.0.swap_remove(0)
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

/// As `vec![fill; len]`, which would abort if the allocation failed.
pub(crate) fn filled_vec<T: Clone>(len: usize, fill: T) -> Result<Vec<T>, Error> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(len)?;
    vec.resize(len, fill);
    Ok(vec)
}

/// As `collect`, which would abort if the allocation failed.
pub(crate) fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(items.len())?;
    vec.extend(items);
    Ok(vec)
}

pub(crate) trait TryPush<T> {
    /// As `push`, which would abort if the allocation failed.
    fn try_push(&mut self, value: T) -> Result<(), Error>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, value: T) -> Result<(), Error> {
        if self.len() == self.capacity() {
            // Starting small would only mean more trips to the allocator.
            self.try_reserve(64)?;
        }
        self.push(value);
        Ok(())
    }
}

/// A heapsort. Each use of the standard library's sort adds about 10 KB of code.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let (mut unheaped, mut len) = (items.len() / 2, items.len());
    while len > 1 {
        if unheaped > 0 {
            unheaped -= 1;
        } else {
            len -= 1;
            items.swap(0, len);
        }
        let (mut parent, mut child) = (unheaped, 2 * unheaped + 1);
        while child < len {
            child += usize::from(child + 1 < len && key(&items[child]) < key(&items[child + 1]));
            if key(&items[parent]) >= key(&items[child]) {
                break;
            }
            items.swap(parent, child);
            (parent, child) = (child, 2 * child + 1);
        }
    }
}
