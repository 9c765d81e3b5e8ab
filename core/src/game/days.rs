//! What happened on each day of a daily game. The streak and the counts are worked out from that.
//!
//! A day only ever moves up, from begun to lost, helped and won. So two lists merge by union, and nothing lowers a record.

use super::End;
use crate::kit::{Reader, Writer};

const DAYS_IN_A_PAGE: u32 = 32;
const MOST_PAGES: usize = 8;

/// How far a day's game got. Each stage includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Begun,
    Lost,
    Helped,
    Won,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Begun, Self::Lost, Self::Helped, Self::Won];

    pub fn of(end: Option<End>) -> Self {
        match end {
            None => Self::Begun,
            Some(End::Lost) => Self::Lost,
            Some(End::Helped) => Self::Helped,
            Some(End::Won) => Self::Won,
        }
    }
}

/// 32 days, of which at least one was played.
#[derive(Clone, Copy, Debug)]
struct Page {
    first_day: u32,
    /// For each stage, a bit for each day that has reached it.
    reached: [u32; 4],
}

impl Page {
    fn days_at(&self, stage: Stage) -> u32 {
        self.reached.get(stage as usize).copied().unwrap_or(0)
    }

    /// How many of the days before `day` have reached `stage`.
    fn count_before(&self, day: u32, stage: Stage) -> u16 {
        let later_days = u32::MAX.checked_shl(day.saturating_sub(self.first_day)).unwrap_or(0);
        (self.days_at(stage) & !later_days).count_ones() as u16
    }
}

/// The counts of all the days before `until`, which may be more than the pages show.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub until: u32,
    pub played: u16,
    pub won: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Days {
    /// In no order. When there is no room for another, the oldest is forgotten.
    pages: heapless::Vec<Page, MOST_PAGES, u8>,
    /// The first day that is not forgotten.
    horizon: u32,
    /// The streak on the day before the horizon.
    carried: u16,
    pub tally: Tally,
    /// The least stage that keeps a streak going, and the least that adds to it.
    keeps: Stage,
    adds: Stage,
}

impl Days {
    pub const SAVE_BYTES: usize = 14 + 1 + MOST_PAGES * 19;

    pub fn new(counts_any_end: bool) -> Self {
        let (keeps, adds) =
            if counts_any_end { (Stage::Lost, Stage::Lost) } else { (Stage::Helped, Stage::Won) };
        Self { pages: heapless::Vec::new(), horizon: 0, carried: 0, tally: Tally::default(), keeps, adds }
    }

    pub fn stage(&self, day: u32) -> Option<Stage> {
        let page = self.page_of(day)?;
        Stage::ALL.into_iter().rfind(|&stage| page.days_at(stage) >> (day % DAYS_IN_A_PAGE) & 1 == 1)
    }

    /// Whether it is certain that this day's game has not been begun.
    pub fn is_fresh(&self, day: u32) -> bool {
        day >= self.horizon && self.stage(day).is_none()
    }

    pub fn keeps_streak(&self, day: u32) -> bool {
        self.stage(day) >= Some(self.keeps)
    }

    /// Raises `day` to `stage`, and says whether that was news.
    pub fn record(&mut self, day: u32, stage: Stage) -> bool {
        let before = self.stage(day);
        if day < self.horizon || before >= Some(stage) {
            return false;
        }
        if day < self.tally.until {
            self.tally.played = self.tally.played.saturating_add(before.is_none().into());
            self.tally.won = self.tally.won.saturating_add((stage == Stage::Won).into());
        }
        let reached = Stage::ALL.map(|each| u32::from(each <= stage) << (day % DAYS_IN_A_PAGE));
        self.add(Page { first_day: day - day % DAYS_IN_A_PAGE, reached });
        true
    }

    /// The streak as `today` stands. A day that has not ended yet is no missed day.
    pub fn streak(&self, today: u32) -> u16 {
        let has_ended = self.stage(today) > Some(Stage::Begun);
        self.streak_before(today + u32::from(has_ended))
    }

    /// The longest streak that ends on a day of the pages.
    pub fn longest_streak(&self) -> u16 {
        let days = self.pages.iter().flat_map(|page| page.first_day..page.first_day + DAYS_IN_A_PAGE);
        days.map(|day| self.streak_before(day + 1)).max().unwrap_or(0)
    }

    /// The latest day before `day` whose game has ended.
    pub fn latest_before(&self, day: u32) -> Option<u32> {
        let latest_of = |page: &Page| {
            let mut days = page.first_day..day.min(page.first_day + DAYS_IN_A_PAGE);
            days.rfind(|day| page.days_at(Stage::Lost) >> (day % DAYS_IN_A_PAGE) & 1 == 1)
        };
        self.pages.iter().filter_map(latest_of).max()
    }

    /// The day after the latest that was begun.
    pub fn end(&self) -> u32 {
        let end_of =
            |page: &Page| page.first_day + DAYS_IN_A_PAGE - page.days_at(Stage::Begun).leading_zeros();
        self.pages.iter().map(end_of).fold(self.horizon, u32::max)
    }

    /// The counts of all the days before `until`, which is not before the tally's own.
    pub fn tally_until(&self, until: u32) -> Tally {
        let before =
            |day: u32, stage: Stage| self.pages.iter().map(|page| page.count_before(day, stage)).sum::<u16>();
        let count = |tallied: u16, stage: Stage| {
            let shown = before(self.tally.until, stage);
            tallied.max(shown).saturating_add(before(until, stage).saturating_sub(shown))
        };
        Tally {
            until,
            played: count(self.tally.played, Stage::Begun),
            won: count(self.tally.won, Stage::Won),
        }
    }

    /// Adds every day of `other`. Where either has only a count, the larger stands, so that no day counts twice.
    pub fn merge(&mut self, other: &Self) {
        let mut other = other.clone();
        self.forget_before(other.horizon);
        other.forget_before(self.horizon);
        let until = self.tally.until.max(other.tally.until);
        let (ours, theirs) = (self.tally_until(until), other.tally_until(until));
        self.tally = Tally { until, played: ours.played.max(theirs.played), won: ours.won.max(theirs.won) };
        self.carried = self.carried.max(other.carried);
        // Oldest first, so that a page is whole before it is forgotten.
        while let Some(&page) = other.pages.iter().min_by_key(|page| page.first_day) {
            self.add(page);
            other.drop_before(page.first_day + 1);
        }
    }

    /// The streak that ends on the day before `day`, found a page at a time.
    fn streak_before(&self, mut day: u32) -> u16 {
        let mut streak: u16 = 0;
        while day > self.horizon {
            let Some(page) = self.page_of(day - 1) else { return streak };
            let later_days = page.first_day + DAYS_IN_A_PAGE - day;
            let length = (page.days_at(self.keeps) << later_days).leading_ones();
            let added = page.count_before(day, self.adds) - page.count_before(day - length, self.adds);
            streak = streak.saturating_add(added);
            day -= length;
            if day > page.first_day {
                return streak;
            }
        }
        streak.saturating_add(if day == self.horizon { self.carried } else { 0 })
    }

    fn page_of(&self, day: u32) -> Option<&Page> {
        self.pages.iter().find(|page| page.first_day == day - day % DAYS_IN_A_PAGE)
    }

    fn add(&mut self, page: Page) {
        if let Some(known) = self.pages.iter_mut().find(|known| known.first_day == page.first_day) {
            return known.reached.iter_mut().zip(page.reached).for_each(|(ours, theirs)| *ours |= theirs);
        }
        if self.pages.is_full() {
            let oldest = self.pages.iter().map(|page| page.first_day).min().unwrap_or(0);
            self.forget_before(oldest + DAYS_IN_A_PAGE);
        }
        if page.first_day >= self.horizon {
            _ = self.pages.push(page);
        }
    }

    fn forget_before(&mut self, horizon: u32) {
        if horizon > self.horizon {
            self.tally = self.tally_until(self.tally.until.max(horizon));
            self.carried = self.streak_before(horizon);
            self.horizon = horizon;
            self.drop_before(horizon);
        }
    }

    fn drop_before(&mut self, day: u32) {
        self.pages.retain(|page| page.first_day >= day);
    }

    pub fn save(&self, out: &mut Writer<'_>) {
        out.u32(self.horizon);
        out.u16(self.carried);
        out.u32(self.tally.until);
        out.u16(self.tally.played);
        out.u16(self.tally.won);
        out.byte(self.pages.len() as u8);
        for page in &self.pages {
            out.number(page.first_day.into(), 3);
            page.reached.iter().for_each(|&days| out.u32(days));
        }
    }

    pub fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
        self.horizon = input.u32().filter(|day| day % DAYS_IN_A_PAGE == 0)?;
        self.carried = input.u16()?;
        let until = input.u32().filter(|&day| day >= self.horizon)?;
        self.tally = Tally { until, played: input.u16()?, won: input.u16()? };
        self.pages.clear();
        for _ in 0..input.byte()? {
            let first_day = input.number(3)? as u32;
            let reached @ [begun, lost, helped, won] =
                [input.u32()?, input.u32()?, input.u32()?, input.u32()?];
            let has_stages_in_order = won & !helped == 0 && helped & !lost == 0 && lost & !begun == 0;
            let is_new = first_day >= self.horizon && self.page_of(first_day).is_none();
            if !(has_stages_in_order && is_new && first_day.is_multiple_of(DAYS_IN_A_PAGE)) {
                return None;
            }
            self.pages.push(Page { first_day, reached }).ok()?;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won_on(days: impl IntoIterator<Item = u32>) -> Days {
        let mut all = Days::new(false);
        days.into_iter().for_each(|day| _ = all.record(day, Stage::Won));
        all
    }

    fn figures(days: &Days, today: u32) -> [u16; 3] {
        let tally = days.tally_until(u32::MAX);
        [tally.played, tally.won, days.streak(today)]
    }

    #[test]
    fn a_streak_and_the_counts_outlast_the_days_that_are_forgotten() {
        let mut days = won_on(1_000..2_000);
        assert_eq!([figures(&days, 2_000), figures(&days, 2_001)], [[1_000; 3], [1_000, 1_000, 0]]);
        assert!(!days.is_fresh(500) && !days.record(1_005, Stage::Won));
        days.record(2_000, Stage::Helped);
        days.record(2_001, Stage::Won);
        assert_eq!((figures(&days, 2_001), days.longest_streak()), ([1_002, 1_001, 1_001], 1_001));
    }

    #[test]
    fn an_old_copy_adds_nothing_and_a_later_one_takes_nothing() {
        for (ours, theirs) in
            [(1_000..2_000, 1_000..1_100), (1_000..1_100, 1_000..2_000), (1_000..1_990, 1_950..2_000)]
        {
            let mut days = won_on(ours);
            days.merge(&won_on(theirs.clone()));
            days.merge(&won_on(theirs));
            assert_eq!(figures(&days, 2_000), [1_000; 3]);
        }
    }

    #[test]
    fn games_under_clocks_that_are_years_out_leave_the_real_streak_whole() {
        let days = won_on((1_000..1_300).chain([9_000, 20, 30_000]).chain(1_300..1_400));
        assert_eq!(figures(&days, 1_400), [402, 402, 400]);
    }
}
