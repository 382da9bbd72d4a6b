//! Gathering rows into a [`Grid`] whose size no header gives.

use super::input::MAX_SIDE;
use super::{Input, Result};
use crate::{Grid, Size};
use alloc::vec::Vec;

/// Where a grid stops.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    ToBlankLine,
    ToEnd,
}

impl Input {
    /// The first row sets the width. `read` adds as many cells as it is asked for.
    #[inline(always)]
    pub(super) fn headerless<T>(
        &mut self,
        extent: Extent,
        is_drawn: bool,
        read: impl Fn(&mut Input, usize, &mut Vec<T>) -> Result<()>,
    ) -> Result<Grid<T>> {
        self.expects_grid = true;
        self.leave_line()?;
        self.lines_to_row(is_drawn)?.ok_or_else(|| self.unexpected("a grid", None))?;
        #[cfg(not(gridflood_lean))]
        self.begin_row(0, 1);
        let mut cells = Vec::new();
        while cells.len() <= MAX_SIDE && !matches!(self.next_in_row(is_drawn)?, None | Some(b'\n'))
        {
            #[cfg(not(gridflood_lean))]
            self.refuse_cr_alone(cells.len())?;
            read(self, 1, &mut cells)?;
        }
        let mut size = self.within_limit(Size::new(1, cells.len()))?;
        while let Some(lines) = self.lines_to_row(is_drawn)? {
            if lines > 1 && extent == Extent::ToBlankLine {
                break;
            }
            #[cfg(not(gridflood_lean))]
            self.refuse_trimmed_row(lines)?;
            #[cfg(not(gridflood_lean))]
            self.begin_row(size.rows, size.cols);
            size = self.within_limit(Size::new(size.rows + 1, size.cols))?;
            read(self, size.cols, &mut cells)?;
            #[cfg(not(gridflood_lean))]
            self.end_row()?;
            self.leave_line()?;
        }
        self.has_read_case = true;
        Ok(Grid { size, cells })
    }

    /// Moves to the next row, if there is one, and returns how many line breaks came before it.
    pub(super) fn lines_to_row(&mut self, is_drawn: bool) -> Result<Option<usize>> {
        let mut lines = 0;
        while let Some(byte) = self.next_in_row(is_drawn)? {
            if byte != b'\n' {
                return Ok(Some(lines));
            }
            self.pass_line_break();
            lines += 1;
        }
        Ok(None)
    }
}
