//! Runs plain loops with the widest vector instructions that this processor has.

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
enum Vectors {
    Avx2,
    Avx512,
}

#[cfg(target_arch = "x86_64")]
static WIDEST: std::sync::LazyLock<Option<Vectors>> = std::sync::LazyLock::new(|| {
    let has_avx2 = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    has_avx2.then(|| {
        if is_x86_feature_detected!("avx512bw") {
            Vectors::Avx512
        } else {
            Vectors::Avx2
        }
    })
});

/// Everything that `work` calls must be `#[inline(always)]` to be compiled for those
/// instructions. The results are the same on every path: Rust never reorders or fuses floats.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512bw,bmi1,bmi2,popcnt")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        match *WIDEST {
            // SAFETY: the processor has reported the features.
            Some(Vectors::Avx512) => return unsafe { with_avx512(work) },
            // SAFETY: as above.
            Some(Vectors::Avx2) => return unsafe { with_avx2(work) },
            None => {}
        }
    }
    work()
}

/// Passes `vector` through memory. Without such a seam between the steps of a long
/// calculation, the compiler gives up on it and works lane by lane.
#[inline(always)]
pub fn whole<const N: usize>(vector: [f32; N]) -> [f32; N] {
    #[repr(align(64))]
    struct Aligned<T>(T);
    std::hint::black_box(&Aligned(vector)).0
}

/// `sum += scale * vector`
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, vector: &[f32; N]) {
    // Reading all before writing any spares the compiler a proof that they do not overlap.
    let mut new = [0.0; N];
    for i in 0..N {
        new[i] = sum[i] + scale * vector[i];
    }
    *sum = new;
}

/// Adds in sixteen lanes, a fixed order that vector instructions can follow.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for chunk in 0..N / 16 {
        for i in 0..16 {
            lanes[i] += one[16 * chunk + i] * other[16 * chunk + i];
        }
    }
    let lanes = whole(lanes);
    let quarter = |i: usize| (lanes[i] + lanes[i + 8]) + (lanes[i + 4] + lanes[i + 12]);
    let [a, b, c, d] = whole([quarter(0), quarter(1), quarter(2), quarter(3)]);
    (a + c) + (b + d)
}

/// Starts to bring `item` into the cache.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
pub fn prefetch<T>(item: &T) {
    let _address = std::ptr::from_ref(item);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
