//! Storage for the transposition table.

use crate::exit::Usage;
use scanmax::search::Bucket;

/// Bytes in the megabyte of `--table-mb`.
pub const MB: usize = 1 << 20;

/// An empty table of this size. Every page is touched here, so that no scan meets a page
/// fault.
pub fn allocate(megabytes: usize) -> Result<Vec<Bucket>, Usage> {
    let buckets = megabytes.saturating_mul(MB) / size_of::<Bucket>();
    let mut table = Vec::new();
    if table.try_reserve_exact(buckets).is_err() {
        return Err(Usage(format!("--table-mb {megabytes} is more than this machine can give")));
    }
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(table.spare_capacity_mut());
    table.resize(buckets, Bucket::EMPTY);
    Ok(table)
}

/// Probes land anywhere in the table, so with small pages most would miss the TLB. A refusal costs
/// only speed.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE_BYTES: usize = 2 * MB;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE_BYTES);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and this advice does not change its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
