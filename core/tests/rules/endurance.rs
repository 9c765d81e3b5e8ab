use labcade_core::rules::rally::{Column, Contest, Deal, End, Map, Size};

/// The chances of the columns that can be reached, likeliest first.
fn chances(map: &Map) -> Vec<f64> {
    let odds = map.odds();
    let fractions = map.size().columns().map(|column| odds.of(End::Reached(column)).fraction());
    let mut chances: Vec<_> = fractions
        .filter(|&(part, _)| part > 0)
        .map(|(part, whole)| f64::from(part) / f64::from(whole))
        .collect();
    chances.sort_by(|first, second| second.total_cmp(first));
    chances
}

#[test]
fn every_map_of_a_run_is_a_real_choice_and_the_choices_get_closer() {
    const SEEDS: u64 = 40;
    let mut closeness = [0.0; 21];
    for seed in 0..SEEDS {
        let mut start_was_best = 0;
        for number in 1..=21 {
            let map = Deal::Endurance(seed).round(number).unwrap().map();
            let (chances, side) = (chances(&map), u16::from(map.size().get()));
            assert_eq!(side, 19.min(number + 4));
            assert_eq!(map.to_string().matches('+').count(), usize::from((side * side + 2) / 4));
            assert_eq!(map.to_string().parse().as_ref(), Ok(&map));
            assert!(chances.len() >= 3 && chances[0] > chances[1], "{map}");
            start_was_best += u32::from(map.odds().best_column() == map.start().column);
            closeness[usize::from(number) - 1] += chances[1] / chances[0] / SEEDS as f64;
        }
        assert!(start_was_best <= 7);
    }
    assert!(closeness.chunks(3).map(|three| three.iter().sum::<f64>()).is_sorted(), "{closeness:?}");
    assert!(closeness[0] < 0.55 && closeness[14] > 0.8, "{closeness:?}");
}

/// Picks the best column, or the worst, in each round.
fn played(deal: Deal, is_best: impl Fn(u16) -> bool) -> Contest {
    let mut contest = Contest::new(deal.first_round());
    assert!(!contest.next_round());
    while !contest.is_over() {
        contest.next_round();
        let map = contest.round().map();
        let odds = map.odds();
        let worst = map.size().columns().min_by_key(|&column| odds.of(End::Reached(column))).unwrap();
        let guess = if is_best(contest.round().number()) { odds.best_column() } else { worst };
        // Only the first of these counts.
        contest.record(&odds, guess, End::Reached(odds.best_column()));
        contest.record(&odds, guess, End::Crashed);
    }
    contest
}

#[test]
fn a_run_ends_at_the_third_miss_and_scores_its_best_picks() {
    let mut run = played(Deal::Endurance(42), |round| ![2, 5, 13].contains(&round));
    assert_eq!(
        run.summary().to_string(),
        "Labcade rally-endurance-42\nBest picks: 10\nMissed rounds 2, 5 and 13"
    );
    assert_eq!((run.next_round(), run.misses(), run.wins()), (false, 3, 10));
}

#[test]
fn a_match_deals_what_it_always_has() {
    let sizes = [5, 6, 7, 8, 9, 11, 13, 15, 17, 19].map(|side| Size::new(side).unwrap());
    for (index, size) in (0..).zip(sizes) {
        assert_eq!(
            Deal::Match(42).round(index + 1).unwrap().map(),
            Map::from_seed(size, 42 + u64::from(index))
        );
    }
    let perfect = played(Deal::Match(42), |_| true);
    assert_eq!((perfect.score(), perfect.misses()), (1_000, 0));
    assert_eq!(perfect.summary().to_string(), "Labcade rally-match-42\nScore: 1000\nRaces won: 10");
}

#[test]
fn an_appraisal_names_the_best_column_and_owns_up_to_luck() {
    let odds = include_str!("../maps/rally-19.txt").parse::<Map>().unwrap().odds();
    let (best, other) = (odds.best_column(), Column::new(9, Size::MAX).unwrap());
    let said = [(best, best), (best, other), (other, other), (other, best)].map(|(guess, end)| {
        odds.appraisal(guess, End::Reached(end)).to_string().replace(&best.to_string(), "N")
    });
    let expected = [
        "Best pick, column N!",
        "Best pick, column N! Just unlucky.",
        "Lucky: the best pick was column N.",
        "Missed: the best pick was column N.",
    ];
    assert_eq!(said, expected);
}
