"""Solve the prize-collecting vehicle routing problem with PyVRP, with one tour per crew."""

import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

import numpy as np
import pyvrp
from pyvrp.search import PerturbationParams
from pyvrp.stop import MaxIterations

from inspection.planning.types import PlanConstraints

PRIZE_PER_PRIORITY = 200_000
"""Prize scale relative to a cost of 1 per second, so that duration only breaks ties."""
BUDGET_UNITS = 100_000
"""Number of integer units into which the budget is quantized, since PyVRP requires integers."""
MAX_ITERATIONS = 10_000
HIGH_PRIORITY_CPU_LIMIT_S = 1.0
FULL_CPU_LIMIT_S = 2.5
BALANCE_CPU_LIMIT_S = 0.4
BALANCE_ROUND_COUNT = 3
MAX_IMBALANCE = 0.1
"""The longest tour may exceed the mean by this fraction before the tours are balanced."""
OVERTIME_COST = 10
"""While balancing, the cost of a second above the mean duration."""
INITIAL_PENALTY = 10_000
RELOAD = 1
"""The visit index of a reload at the depot."""

type Tours = list[list[int]]
"""The ordered visit indices of each crew."""


def split_trips(tour: Sequence[int]) -> list[list[int]]:
    """Return the non-empty runs of visits between the reloads of `tour`."""
    runs = groupby(tour, lambda visit: visit == RELOAD)
    return [list(visits) for is_reload, visits in runs if not is_reload]


def _remove_unused_reloads(tour: Sequence[int]) -> list[int]:
    return [visit for trip in split_trips(tour) for visit in (RELOAD, *trip)][1:]


class LowInitialPenaltyParams(pyvrp.PenaltyParams):
    """Penalties that start low, to explore infeasible routes, and can grow beyond any prize."""

    def midpoint_penalties(self, data: pyvrp.ProblemData) -> tuple[list[float], float, float]:
        return [INITIAL_PENALTY], INITIAL_PENALTY, INITIAL_PENALTY


# PyVRP's defaults suit runs of minutes. These converge within seconds.
SOLVER_PARAMS = pyvrp.SolveParams(
    ils=pyvrp.IteratedLocalSearchParams(history_length=20),
    penalty=LowInitialPenaltyParams(
        solutions_between_updates=25,
        penalty_increase=2,
        penalty_decrease=0.7,
        target_feasible=0.4,
        min_penalty=1,
        max_penalty=100 * PRIZE_PER_PRIORITY,
    ),
    perturbation=PerturbationParams(max_perturbations=8),
)


@dataclass(frozen=True, eq=False)
class RoutingProblem:
    """Problem data as arrays indexed by visit. Visits 0 and `RELOAD` are at the depot."""

    constraints: PlanConstraints
    travel_times_s: np.ndarray
    """The (n, n) driving times, plus the setup time between visits at different stops."""
    service_times_s: np.ndarray
    asphalt_kg: np.ndarray
    prizes: np.ndarray
    is_high_priority: np.ndarray

    @cached_property
    def _edge_durations_s(self) -> np.ndarray:
        """Edge durations, rounded up so that an integer solution is feasible in real time."""
        edge_values = np.ceil(self.travel_times_s + self.service_times_s).astype(int)
        np.fill_diagonal(edge_values, 0)
        return edge_values

    @cached_property
    def _edge_costs(self) -> np.ndarray:
        """Edge costs, scaled so that the budget equals `BUDGET_UNITS`."""
        if not self.constraints.budget:
            return np.zeros_like(self._edge_durations_s)
        costs = self.constraints.rates.compute_cost(self.asphalt_kg, self._edge_durations_s / 60)  # type: ignore[arg-type]
        edge_values = np.ceil(np.minimum(costs / self.constraints.budget, 2) * BUDGET_UNITS).astype(
            int
        )
        np.fill_diagonal(edge_values, 0)
        return edge_values

    def compute_cost(self, tour: Sequence[int]) -> int:
        return int(self._edge_costs[[0, *tour], [*tour, 0]].sum())

    def compute_duration_s(self, tour: Sequence[int]) -> int:
        return int(self._edge_durations_s[[0, *tour], [*tour, 0]].sum())

    def is_feasible(self, tour: Sequence[int]) -> bool:
        return self.compute_duration_s(tour) <= self.constraints.shift_minutes * 60 and all(
            np.ceil(self.asphalt_kg[trip]).sum() <= self.constraints.load_kg
            for trip in split_trips(tour)
        )

    def compute_objective(self, tours: Tours) -> tuple[bool, float, float]:
        visits = [visit for tour in tours for visit in tour]
        is_feasible = (
            all(map(self.is_feasible, tours)) and sum(map(self.compute_cost, tours)) <= BUDGET_UNITS
        )
        prizes = self.prizes[visits]
        return is_feasible, round(prizes @ self.is_high_priority[visits], 6), round(prizes.sum(), 6)

    def _iter_insertions(self, tour: list[int], visit: int) -> Iterator[list[int]]:
        """Yield `tour` with `visit` at the quickest index of each trip, and on a new trip."""
        durations_s = self._edge_durations_s
        origins, destinations = [0, *tour], [*tour, 0]
        added_s = (
            durations_s[origins, visit]
            + durations_s[visit, destinations]
            - durations_s[origins, destinations]
        )
        if self.compute_duration_s(tour) + added_s.min() > self.constraints.shift_minutes * 60:
            return
        trip_starts = [index for index, origin in enumerate(origins) if origin <= RELOAD]
        for start, end in pairwise([*trip_starts, len(origins)]):
            index = start + int(added_s[start:end].argmin())
            yield [*tour[:index], visit, *tour[index:]]
        if tour and self.constraints.allows_reloads:
            yield [*tour, RELOAD, visit]

    def fill_tours(self, tours: Tours, visits: Sequence[int]) -> Tours:
        """Insert each unplanned one of `visits`, in their order, where it adds the least time."""
        tours = list(tours)
        planned_visits = {visit for tour in tours for visit in tour}
        for visit in (visit for visit in visits if visit not in planned_visits):
            remaining_budget = BUDGET_UNITS - sum(map(self.compute_cost, tours))
            options = [
                (self.compute_duration_s(new_tour) - self.compute_duration_s(tour), crew, new_tour)
                for crew, tour in enumerate(tours)
                for new_tour in self._iter_insertions(tour, visit)
                if self.is_feasible(new_tour)
                and self.compute_cost(new_tour) - self.compute_cost(tour) <= remaining_budget
            ]
            if options:
                _, crew, new_tour = min(options)
                tours[crew] = new_tour
        return tours

    def build_initial_tours(self, tours: Tours, visits: list[int]) -> Tours:
        """Fill `tours` greedily, by prize or by prize per second, whichever gains more.

        Local search seldom adds a reload to a full shift, since one pays off only over many visits.
        """
        durations_s = self.service_times_s[visits] + 60 * self.constraints.rates.setup_minutes + 1
        orders = [np.argsort(-self.prizes[visits] / divisor) for divisor in (1, durations_s)]
        return max(
            (self.fill_tours(tours, [visits[index] for index in order]) for order in orders),
            key=self.compute_objective,
        )

    def trim_to_budget(self, tours: Tours) -> Tours:
        """Remove visits by ascending prize per cost, high-priority last, until the budget holds."""
        tours = [list(tour) for tour in tours]
        costs = self._edge_costs
        while sum(map(self.compute_cost, tours)) > BUDGET_UNITS:
            candidates = []
            for crew, tour in enumerate(tours):
                for previous, visit, following in zip(
                    [0, *tour], tour, [*tour[1:], 0], strict=False
                ):
                    saving = max(
                        1,
                        costs[previous, visit]
                        + costs[visit, following]
                        - costs[previous, following],
                    )
                    candidates.append(
                        (self.is_high_priority[visit], self.prizes[visit] / saving, crew, visit)
                    )
            *_, crew, visit = min(option for option in candidates if option[-1] != RELOAD)
            tours[crew].remove(visit)
            tours[crew] = _remove_unused_reloads(tours[crew])
        return tours

    def allocate_crew_budgets(self, tours: Tours) -> list[int]:
        """Allocate each crew its current cost, and the remainder to the cheapest active crew."""
        crew_costs = [self.compute_cost(tour) for tour in tours]
        cheapest_crew = min(
            range(len(crew_costs)), key=lambda crew: (not crew_costs[crew], crew_costs[crew])
        )
        crew_costs[cheapest_crew] += BUDGET_UNITS - sum(crew_costs)
        return crew_costs

    def improve_tours(
        self,
        tours: Tours,
        visits: list[int],
        crew_budgets: list[int],
        target_duration_s: int | None = None,
    ) -> Tours:
        """Optimize `tours` over `visits`. High-priority visits already on a tour are required.

        Time above `target_duration_s` is penalized, up to the limit of the shift.
        """
        planned_visits = {visit for tour in tours for visit in tour}
        locations = [0, RELOAD, *visits]
        shift_s = int(self.constraints.shift_minutes * 60)
        clients = [
            pyvrp.Client(
                location=index,
                delivery=[int(np.ceil(self.asphalt_kg[visit]))],
                prize=round(PRIZE_PER_PRIORITY * self.prizes[visit]),
                required=bool(self.is_high_priority[visit]) and visit in planned_visits,
            )
            for index, visit in enumerate(visits, RELOAD + 1)
        ]
        trucks = [
            pyvrp.VehicleType(
                capacity=[int(self.constraints.load_kg)],
                reload_depots=[RELOAD] if self.constraints.allows_reloads else [],
                shift_duration=target_duration_s or shift_s,
                max_overtime=shift_s - (target_duration_s or shift_s),
                unit_overtime_cost=OVERTIME_COST if target_duration_s else 0,
                max_distance=crew_budget,  # The distance matrix holds costs.
                unit_distance_cost=0,
                unit_duration_cost=1,
            )
            for crew_budget in crew_budgets
        ]
        submatrix_index = np.ix_(locations, locations)
        matrices: list[Any] = [
            self._edge_costs[submatrix_index],
            self._edge_durations_s[submatrix_index],
        ]
        data = pyvrp.ProblemData(
            [pyvrp.Location(0, 0) for _ in locations],
            clients,
            [pyvrp.Depot(0), pyvrp.Depot(RELOAD)],
            trucks,
            distance_matrices=matrices[:1],
            duration_matrices=matrices[1:],
        )
        activities = {RELOAD: pyvrp.Activity(pyvrp.ActivityType.DEPOT, RELOAD)} | {
            visit: pyvrp.Activity(pyvrp.ActivityType.CLIENT, index)
            for index, visit in enumerate(visits)
        }
        initial_routes = [
            pyvrp.Route(data, [activities[visit] for visit in tour], crew)
            for crew, tour in enumerate(tours)
            if tour
        ]
        if target_duration_s:
            cpu_limit_s = BALANCE_CPU_LIMIT_S
        elif self.is_high_priority[visits].all():
            cpu_limit_s = HIGH_PRIORITY_CPU_LIMIT_S
        else:
            cpu_limit_s = FULL_CPU_LIMIT_S
        has_reached_max_iterations = MaxIterations(MAX_ITERATIONS)
        deadline = time.thread_time() + cpu_limit_s
        with warnings.catch_warnings(action="ignore"):
            best = pyvrp.solve(
                data,
                lambda cost: has_reached_max_iterations(cost) or time.thread_time() > deadline,
                collect_stats=False,
                params=SOLVER_PARAMS,
                initial_solution=pyvrp.Solution(data, initial_routes),
            ).best
        improved_tours: Tours = [[] for _ in tours]
        for route in best.routes():
            improved_tours[route.vehicle_type()] = _remove_unused_reloads(
                [visits[activity.idx] if activity.is_client() else RELOAD for activity in route]
            )
        return improved_tours


def solve_routing_problem(
    problem: RoutingProblem, on_round: Callable[[float], object] = lambda fraction: None
) -> Tours:
    """Solve for the high-priority visits first, so that no other visit displaces them.

    PyVRP has no constraint that vehicles share. A solution over budget is therefore trimmed, and
    then optimized again with a separate budget per crew.
    """
    crew_count = problem.constraints.crew_count
    tours: Tours = [[] for _ in range(crew_count)]
    feasible_visits = [
        visit
        for visit in range(RELOAD + 1, len(problem.prizes))
        if problem.compute_objective([[visit]])[0]
    ]
    high_priority_visits = [visit for visit in feasible_visits if problem.is_high_priority[visit]]
    for round_number, visits in enumerate([high_priority_visits, feasible_visits], 1):
        if visits and (round_number == 1 or visits != high_priority_visits):
            if round_number == 2:
                tours = problem.build_initial_tours(tours, visits)
            candidate_tours = problem.improve_tours(tours, visits, [BUDGET_UNITS] * crew_count)
            if not problem.compute_objective(candidate_tours)[0]:
                trimmed_tours = max(
                    problem.trim_to_budget(candidate_tours), tours, key=problem.compute_objective
                )
                candidate_tours = problem.improve_tours(
                    trimmed_tours, visits, problem.allocate_crew_budgets(trimmed_tours)
                )
            tours = max(candidate_tours, tours, key=problem.compute_objective)
        on_round(round_number / 2)
    return tours


def balance_tours(problem: RoutingProblem, tours: Tours) -> Tours:
    """Shorten the longest tour by moving visits to other crews. Every visit must be high priority.

    Each crew that is added also adds driving, which raises the mean, so this takes several rounds.
    """
    visits = [visit for tour in tours for visit in tour if visit != RELOAD]
    for _ in range(BALANCE_ROUND_COUNT):
        durations_s = list(map(problem.compute_duration_s, tours))
        mean_s = int(np.mean(durations_s))
        if max(durations_s) <= (1 + MAX_IMBALANCE) * mean_s:
            break
        candidate_tours = problem.improve_tours(tours, visits, [BUDGET_UNITS] * len(tours), mean_s)
        is_shorter = max(map(problem.compute_duration_s, candidate_tours)) < max(durations_s)
        if not (is_shorter and problem.compute_objective(candidate_tours)[0]):
            break
        tours = candidate_tours
    return tours
