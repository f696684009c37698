//! The mistakes, their names and their mends.

use crate::language::Language;
use crate::say;

/// A mistake that learners make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Mistake::words` describes each")]
pub enum Mistake {
    TieWithFire,
    OneFire,
    UnburntAsBurnt,
    BorderStart,
    FireInPlace,
    FirePerCell,
    SharedFire,
    SeparateRoutes,
    DoorThrice,
    SealedMeeting,
    FirstVisit,
    RubbishNear,
    DiagonalNear,
    EndsCounted,
    SmallWeight,
    Swapped,
    KeptState,
    /// Answers go wrong from this one on.
    SmallNumbers(usize),
}

impl Mistake {
    /// A name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::TieWithFire => "tie-with-fire",
            Self::OneFire => "one-fire",
            Self::UnburntAsBurnt => "unburnt-as-burnt",
            Self::BorderStart => "border-start",
            Self::FireInPlace => "fire-in-place",
            Self::FirePerCell => "fire-per-cell",
            Self::SharedFire => "shared-fire",
            Self::SeparateRoutes => "separate-routes",
            Self::DoorThrice => "door-thrice",
            Self::SealedMeeting => "sealed-meeting",
            Self::FirstVisit => "first-visit",
            Self::RubbishNear => "rubbish-near",
            Self::DiagonalNear => "diagonal-near",
            Self::EndsCounted => "ends-counted",
            Self::SmallWeight => "small-weight",
            Self::Swapped => "swapped",
            Self::KeptState => "kept-state",
            Self::SmallNumbers(_) => "small-numbers",
        }
    }

    /// The mistake and its mend.
    #[rustfmt::skip]
    pub fn words(self, language: Language) -> String {
        match self {
            Self::TieWithFire => say!(language,
                "The person enters a cell at the same tick as the fire. They must be strictly earlier: use <, or spread the fire first.",
                "불과 같은 시각에 칸에 들어갑니다. 반드시 불보다 먼저여야 하므로 <로 비교하거나 불을 먼저 퍼뜨리세요."),
            Self::OneFire => say!(language,
                "Only one fire spreads. Put every fire in the queue before the search starts.",
                "불이 하나만 퍼집니다. 탐색을 시작하기 전에 모든 불을 큐에 넣으세요."),
            Self::UnburntAsBurnt => say!(language,
                "Cells that the fire never reaches are taken as burnt. Their time must count as infinite, not as 0 or -1.",
                "불이 닿지 않는 칸을 이미 탄 칸으로 취급합니다. 그 칸의 시각은 0이나 -1이 아니라 무한대여야 합니다."),
            Self::BorderStart => say!(language,
                "A start on the border is missed. From there the answer is 1.",
                "가장자리에서 시작하는 경우를 놓칩니다. 그때의 답은 1입니다."),
            Self::FireInPlace => say!(language,
                "The fire is spread in place, so it runs several cells in one tick. Collect the new cells first, then mark them.",
                "지도를 훑으면서 바로 불을 표시하므로 불이 한 번에 여러 칸 번집니다. 새로 탈 칸을 먼저 모은 뒤에 표시하세요."),
            Self::FirePerCell => say!(language,
                "The fire spreads once for each cell taken from the queue. It must spread once for each tick.",
                "큐에서 칸을 하나 꺼낼 때마다 불이 퍼집니다. 불은 한 시각에 한 번만 퍼져야 합니다."),
            Self::SharedFire => say!(language,
                "A depth-first search shares one fire map among its branches. Compute the fire's times first, then search breadth first.",
                "깊이 우선 탐색의 여러 갈래가 불 지도 하나를 함께 씁니다. 불의 도착 시각을 먼저 구한 뒤 너비 우선으로 탐색하세요."),
            Self::SeparateRoutes => say!(language,
                "The prisoners are routed separately. A door that both use is opened once, so try every cell as their meeting place.",
                "두 죄수의 길을 따로 구합니다. 함께 쓰는 문은 한 번만 열면 되므로 모든 칸을 만나는 곳으로 따져 보세요."),
            Self::DoorThrice => say!(language,
                "A door at the meeting cell is counted three times. Take 2 from the sum there.",
                "만나는 칸의 문을 세 번 셉니다. 그 칸에서는 합에서 2를 빼세요."),
            Self::SealedMeeting => say!(language,
                "A sealed cell is taken as the meeting place. Skip cells that any of the three searches did not reach.",
                "벽에 갇힌 칸을 만나는 곳으로 삼습니다. 세 탐색 중 하나라도 닿지 못한 칸은 건너뛰세요."),
            Self::FirstVisit => say!(language,
                "The first visit to a cell is taken as the best. Steps differ in cost, so use Dijkstra or a 0-1 search.",
                "칸에 처음 방문한 값을 최선으로 여깁니다. 걸음마다 비용이 다르므로 다익스트라나 0-1 BFS를 쓰세요."),
            Self::RubbishNear => say!(language,
                "Rubbish beside rubbish is also counted as near. Only empty cells can be near.",
                "쓰레기 옆의 쓰레기 칸을 인접 칸으로도 셉니다. 인접 칸은 빈 칸만 해당합니다."),
            Self::DiagonalNear => say!(language,
                "Cells that touch rubbish by a corner are counted as near. Only a shared side counts.",
                "쓰레기와 대각선으로 닿은 칸도 인접 칸으로 셉니다. 변을 맞댄 칸만 해당합니다."),
            Self::EndsCounted => say!(language,
                "The ends are counted: S or F beside rubbish is taken as near. Neither counts.",
                "쓰레기 옆에 있는 S나 F를 인접 칸으로 셉니다. 둘 다 세지 않아야 합니다."),
            Self::SmallWeight => say!(language,
                "The weight of rubbish is too small, so many near cells outweigh it. Compare pairs, or use a weight above 2500.",
                "쓰레기의 가중치가 너무 작아서 인접 칸이 많으면 뒤집힙니다. 쌍으로 비교하거나 2500보다 큰 가중치를 쓰세요."),
            Self::Swapped => say!(language,
                "Width and height are swapped: the program is right once the two numbers change places.",
                "너비와 높이를 바꿔 읽습니다. 두 수의 순서를 바꾸어 주면 프로그램이 맞습니다."),
            Self::KeptState => say!(language,
                "State is kept between cases: each case is right alone. Clear queues and arrays before each one.",
                "테스트 케이스 사이에 상태가 남습니다. 하나씩 주면 맞으므로 케이스마다 큐와 배열을 초기화하세요."),
            Self::SmallNumbers(from) => say!(language,
                "An infinity or an integer type is too small: answers go wrong from {from} on.",
                "무한대로 쓴 값이나 정수 자료형이 너무 작습니다. 답이 {from} 이상이면 틀립니다."),
        }
    }
}
