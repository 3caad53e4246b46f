#pragma once

#include "base/units.h"

/// Every constant that is fitted to measurements or estimated, rather than read off a datasheet or a
/// standard. None depends on a brand. docs/model.md gives the equations that they enter.
namespace planner::calibration {

// ---- Compute. Set against published step times of dense models in bf16 on H100, under Megatron.

/// Share of the dense peak that a very large matrix product sustains at the clock that power allows.
constexpr double kMatmulEfficiency = 0.72;
/// The same for fused attention.
constexpr double kAttentionEfficiency = 0.55;
/// Share of the memory bandwidth that a streaming kernel reaches.
constexpr double kMemoryEfficiency = 0.85;
/// Launch, ramp-up and drain of one kernel.
constexpr Duration kKernelOverhead = microseconds(12);
/// Share of the tensor-parallel exchanges that the neighbouring matrix products do not hide.
constexpr double kTensorExchangeExposure = 0.65;
/// Compute lost per second of communication that runs beside it, which takes cores from it. An estimate.
constexpr double kOverlapInterference = 0.1;
/// Share of GPU memory left after the runtime, communication buffers and fragmentation. An estimate.
constexpr double kUsableMemory = 0.95;

// ---- Collectives. From the large-message plateaus of published nccl-tests results.

/// Share of an adapter's payload rate that the library sustains: 389 of 397 GB/s on 8 x 400G.
constexpr double kLibraryEfficiency = 0.98;
/// Share of NVLink that a ring sustains: 366 of 450 GB/s on H200, 698 of 900 on B200.
constexpr double kScaleUpEfficiency = 0.79;
/// Share of NVLink that a reduction in the NVLink switches sustains: 270 of 450 GB/s on H200.
constexpr double kScaleUpReductionEfficiency = 0.60;
/// Share of line rate at which fabric switches add up streams: 540 GB/s of a possible 780 on 8 x 400G.
constexpr double kSwitchReductionEfficiency = 0.69;

// ---- The fabric. Estimates.

/// Share of a pool of links that per-packet balancing fills before chance imbalance stops it.
constexpr double kPoolEfficiency = 0.95;
/// What one TCP connection moves, limited by one processor core: the middle of 20 to 40 Gb/s.
constexpr Rate kTcpConnectionLimit = gbps(30);
/// What the host's processors move for one GPU, however many connections it has: every byte is copied
/// through the host's memory, which a server of eight GPUs does at about 320 Gb/s.
constexpr Rate kTcpHostLimit = gbps(40);
/// Share of a switch's buffer that one congested port may take.
constexpr double kBufferShare = 1.0 / 8;

} // namespace planner::calibration
