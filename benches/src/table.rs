//! Our transposition table, made as the `scanmax` command makes it.

use scanmax::search::Bucket;

/// The size of our table and of the `minimax` crate's.
pub const BYTES: usize = 64 << 20;

/// Asks for huge pages, and touches every page so that no search meets a page fault.
pub fn allocate() -> Vec<Bucket> {
    let buckets = BYTES / size_of::<Bucket>();
    let mut table = Vec::<Bucket>::with_capacity(buckets);
    #[cfg(target_os = "linux")]
    {
        const PAGE_BYTES: usize = 2 << 20;
        let first_page = table.as_mut_ptr().map_addr(|start| start.next_multiple_of(PAGE_BYTES));
        // SAFETY: the range lies within the allocation, and the advice does not change its contents.
        unsafe { libc::madvise(first_page.cast(), BYTES - PAGE_BYTES, libc::MADV_HUGEPAGE) };
    }
    table.resize(buckets, Bucket::EMPTY);
    table
}
