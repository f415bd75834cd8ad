#pragma once

#include "brain/core/depth.h"
#include "brain/core/score.h"
#include "protocol/time_control.h"

// Every tuned number of the search.
namespace pentad::gomoku::tuning {

// Iterative deepening
constexpr int kAspirationFromDepth = 5;
constexpr Score kAspirationWidth{20};
constexpr int kDepthsAfterVerdict = 8;  // Spent looking for a quicker win or a longer defence.
constexpr int kDepthOfOnlyMove = 2;

// Time
constexpr int kMovesToPlanFor = 20;
constexpr int kPercentOfLimitForNewDepth = 85;
constexpr Milliseconds kLongestPlan{20'000};
constexpr int kNodesPerPlannedMillisecond = 600;

// Pruning
constexpr Score kFutilityBase{0};
constexpr Score kFutilityPerPly{35};
constexpr Score kFutilityUnderThreat{80};
constexpr Depth kRazorBelow = plies(2.5);
constexpr Score kRazorBase{40};
constexpr Score kRazorPerPly{40};
constexpr int kMoveBudgetBase = 3;
constexpr int kMoveBudgetPerPly = 2;

// Extensions and reductions
constexpr Depth kReductionPerLogit = plies(0.625);  // Of a move's lag behind the most appealing.
constexpr int kMostLogits = 8;
constexpr Depth kBlockRefund = plies(1.25);
constexpr Depth kReduceFrom = plies(2);
constexpr int kLateMovePercent = 50;  // Of ln(depth) * ln(move number).
constexpr Depth kExpectedCutReduction = plies(1);
constexpr Depth kMainLineRelief = plies(1);
constexpr Depth kStallingFourReduction = plies(2);
constexpr Depth kNoHashMoveFrom = plies(5);
constexpr Depth kNoHashMoveReduction = plies(1);

// Move order
constexpr int kHistoryPerPly = 64;
constexpr int kHistoryDivisor = 128;

}  // namespace pentad::gomoku::tuning
