//! The short list that a view holds for a group of any size.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::ir::handles::Value;

pub type Values = List<Value>;
pub type Ints = List<i64>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct List<T>(SmallVec<[T; 4]>);

impl<T> Default for List<T> {
    #[inline]
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = SmallVec<[T; 4]>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = smallvec::IntoIter<[T; 4]>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<T: Copy> From<&[T]> for List<T> {
    fn from(items: &[T]) -> Self {
        Self(SmallVec::from_slice(items))
    }
}

impl<T: Copy> From<&List<T>> for List<T> {
    fn from(items: &List<T>) -> Self {
        items[..].into()
    }
}

impl<T: Copy> From<&Vec<T>> for List<T> {
    fn from(items: &Vec<T>) -> Self {
        items[..].into()
    }
}

impl<T> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        Self(items.into())
    }
}

impl<T, const N: usize> From<[T; N]> for List<T> {
    fn from(items: [T; N]) -> Self {
        items.into_iter().collect()
    }
}
