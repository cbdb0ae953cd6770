- >-
  The central bank left its policy rate unchanged, as most economists had expected. Its statement
  repeated the wording of the previous one almost exactly, and bond yields barely moved afterwards.
- >-
  A software fault delayed the opening auction at a regional stock exchange by eleven minutes. The
  operator said no orders were lost and that trading ran normally for the rest of the session.
- >-
  Consumer confidence was little changed in the latest household survey. Respondents felt slightly
  better about their own jobs and slightly worse about the wider economy, a pattern researchers
  described as ordinary.
- >-
  Two mid-sized custody banks have agreed to merge their record-keeping operations. Clients will
  keep their existing account numbers, and the transfer of files is expected to take about eighteen
  months.
- >-
  The dollar traded in a narrow range against other major currencies this week. Dealers reported
  thin volumes and said few customers had any reason to adjust their positions.
- >-
  An auction of ten-year government bonds drew demand close to its long-run average. Domestic buyers
  took a little over half of the issue, with the remainder going to overseas accounts.
- >-
  Accounting standard setters have opened a consultation on how leases are presented in footnotes.
  The proposal would change the order of two tables without altering any of the figures reported.
- >-
  Unemployment held steady in the latest labour report. Modest hiring in health care and education
  offset a small decline in temporary office work, while average weekly hours were unchanged.
- >-
  Contactless payments now account for most small purchases in shops, a banking association reports.
  Cash remains common at street markets, at barbers and among customers over the age of seventy.
- >-
  The national statistics office has revised its estimate of economic growth by a tenth of a
  percentage point. Officials attributed the adjustment to survey forms that arrived late from small
  businesses.
- >-
  A clearing house completed its scheduled disaster recovery exercise, running a full day of
  simulated trades from a backup site. Participants reported only minor problems, mostly involving
  expired passwords.
- >-
  Enrolment in professional finance examinations was flat compared with the previous sitting. The
  examining body said more candidates are choosing to take the papers online, with pass rates
  similar in both formats.
- >-
  Mortgage applications edged up after three weeks of slight declines. Lenders cautioned against
  reading much into the change, noting that weekly figures are often distorted by processing
  backlogs.
- >-
  The mint will introduce a redesigned coin with a ridged edge to help people with impaired sight.
  Vending machine operators have been given samples so they can recalibrate their equipment.
- >-
  A study of company annual reports finds that their average length has doubled over two decades.
  The authors attribute most of the growth to legal boilerplate and larger photographs.
- >-
  Retail sales matched forecasts in the latest monthly release. Shoppers spent a little more on
  shoes and stationery and a little less on furniture, leaving the overall total broadly stable.
- >-
  A financial data vendor is retiring its oldest desktop terminal. The remaining subscribers, many
  of them attached to its distinctive keyboard, will be moved to a browser version at no extra
  charge.
- >-
  Corporate bond issuance was in line with seasonal norms, according to underwriters. Most borrowers
  were refinancing debt that was about to mature, and spreads ended the period where they began.
- >-
  Market volatility remains near its historical median. Options traders say demand for protection is
  neither unusually strong nor unusually weak, and several described recent sessions as pleasantly
  uneventful.
- >-
  The association of pension administrators has published a common format for transferring member
  records. It hopes the standard will cut down on retyping when workers move between employers.
- >-
  Office vacancy in the financial district was unchanged in a new property survey. Tenants renewing
  leases are generally asking for fewer individual desks and a larger number of small meeting rooms.
- >-
  Inflation came in exactly at the consensus estimate. Higher prices for haircuts and restaurant
  meals were balanced by cheaper clothing and electronics, and interest rate expectations did not
  shift.
- >-
  A long-serving deputy governor of the central bank will retire to teach economic history.
  Colleagues expect the successor to be an internal candidate and foresee no change in policy.
- >-
  Stock exchanges are reviewing whether to shorten the trading day by half an hour. Responses from
  brokers are evenly divided, and the working group has asked for more time to consider them.
- >-
  Banks report that cheque usage has fallen again, although clubs, landlords and small charities
  still write them regularly. The industry says it has no plans to withdraw the service.
- >-
  The number of new business registrations was stable in the latest official count. Consulting,
  catering and personal fitness were once more the most common activities listed by first-time
  founders.
- >-
  An index provider finished its routine rebalancing with fewer changes than usual. Closing volumes
  rose briefly as tracker funds adjusted, but sector weights were left almost exactly as before.
- >-
  Insurers are testing a shared digital form for lost luggage claims. Early trials suggest that it
  saves customers about ten minutes, chiefly by not asking for the same address three times.
- >-
  The household saving rate has stayed within half a point of its average for several quarters.
  Economists say families appear to be neither building up nor running down their cash reserves.
- >-
  A museum of banking has acquired a collection of handwritten merchant ledgers. Curators plan to
  scan the volumes, which record loans, wages and one long dispute over a shipment of buttons.
- >-
  Credit rating upgrades and downgrades were almost equal in number over the latest review period.
  Analysts found no pattern by industry or region and kept their general outlook at stable.
- >-
  The tax authority has updated its online filing portal with larger type and a simpler login.
  Accountants gave it a cautious welcome, though some complained that familiar menus had moved.
- >-
  Money market funds recorded small inflows this week, reversing equally small outflows the week
  before. Managers put both movements down to the timing of corporate payroll runs.
- >-
  A survey of finance chiefs finds that most still rely on spreadsheets for budgeting. Nearly half
  plan to adopt dedicated software soon, the same proportion as in each earlier edition of the
  survey.
- >-
  Trade ministers concluded technical talks on harmonising customs paperwork. The agreement covers
  the layout of electronic declarations and leaves tariffs, quotas and product standards as they
  were.
- >-
  Shareholder meetings are increasingly held both in person and online, company secretaries say.
  Attendance has risen slightly as a result, while the average number of questions asked has not
  changed.
- >-
  A regional lender has changed its name following a lengthy branding review. Branch signs will be
  replaced gradually, and existing cards will continue to work until they expire.
- >-
  The services activity index hovered just above the level that separates expansion from
  contraction. Firms reported steady order books and said that filling vacancies was about as
  difficult as usual.
- >-
  Researchers examining decades of market data have found no reliable link between major sporting
  results and share prices. They suggest that earlier claims of a connection were products of small
  samples.
- >-
  Settlement failures in the equity market remain rare, a post-trade industry group says. Most of
  those that do occur stem from mistyped account details and are resolved within one business day.
- >-
  Gold finished the week almost unchanged after drifting in both directions. Jewellers reported
  normal demand, and dealers said that purchases of coins by private collectors were in line with
  recent months.
- >-
  Several credit unions will share a single mobile banking application under a new cooperative
  agreement. Each will remain independent and go on setting its own rates and membership rules.
- >-
  The pipeline of stock market listings is of average size, according to advisers. Candidates come
  from a broad mix of industries, and none is large enough to affect the main indices.
- >-
  Wage growth was steady in the latest employer survey, with most pay settlements clustered in a
  narrow band. Personnel departments say flexible hours remain the benefit that applicants ask about
  most.
- >-
  A commercial court has ruled that a contract signed with a typed name was valid. Lawyers said the
  judgment confirms common practice and is unlikely to require changes to financial documents.
- >-
  The treasury published its borrowing calendar with no surprises for dealers. Auction sizes will
  stay the same across maturities, and one sale has been moved to avoid a public holiday.
- >-
  Audit firms say they are recruiting more graduates from outside accounting, including historians
  and musicians. Training managers report that differences in examination results disappear after
  the first few months.
- >-
  House prices were flat nationally, with slight gains in smaller towns offsetting slight falls in
  the largest cities. Agents say that the typical property is taking about seven weeks to sell.
- >-
  An annual conference for fund administrators has moved to a larger venue. The programme includes
  sessions on reconciliation, document retention and how to write notices that clients will actually
  read.
- >-
  Credit card arrears remain close to their long-term average, lenders' filings show. The share of
  customers who pay off the whole balance each month has also been stable.
- >-
  A futures exchange is reducing the minimum price increment on two interest rate contracts. Market
  makers expect little effect on volumes and have already updated their quoting systems.
- >-
  Economists are debating a proposed update to the basket used for measuring consumer prices.
  Streaming subscriptions would gain weight and printed directories would be dropped, with
  negligible effect on the headline rate.
- >-
  Overseas stock markets ended mixed in quiet trading, with advancing and declining shares roughly
  balanced. Commentators found no common theme and noted that two large exchanges were shut for
  local holidays.
- >-
  A financial literacy charity has released a board game that teaches children about budgeting.
  Teachers in the pilot said that pupils enjoyed it but frequently tried to negotiate with the
  banker.
- >-
  The interbank messaging network has completed a planned upgrade allowing longer payment
  references. Corporate treasurers say the extra characters should make it easier to match incoming
  transfers to invoices.
- >-
  Wholesale inventories rose in step with sales, leaving the ratio between them unchanged.
  Distributors said that delivery times were normal and reported no particular shortages or
  surpluses.
- >-
  Municipal bond trading was subdued as few new issues came to market. The largest deal of the week,
  which refinances a county courthouse, was priced within its advertised range.
- >-
  Banks are reminding customers to look out for dormant accounts after a tracing service reunited
  thousands of people with forgotten balances. The typical sum recovered was under two hundred
  dollars.
- >-
  An analysis of earnings calls shows that executives now speak for slightly less time and take
  slightly more questions. The most frequently used phrase, researchers found, is still a word of
  thanks.
- >-
  The deposit insurance scheme reported that its reserves are at their target level. Premiums
  charged to member banks will stay as they are, and coverage limits for savers are unaffected.
- >-
  Small business lending was unchanged in a survey of loan officers. Most said they had neither
  tightened nor relaxed their standards, and that applications were arriving at the customary pace.
- >-
  A business school has opened a simulated trading room for its students. The facility uses delayed
  prices and imaginary money, and will be available to local secondary schools one afternoon a week.
- >-
  Securities identifiers will gain an additional validation check under a technical standard agreed
  by numbering agencies. Existing codes remain valid, and investors are not expected to notice any
  difference.
- >-
  The current account balance moved only marginally in the latest release. Receipts from software
  licensing rose a little, as did payments for overseas professional services, and the currency
  showed no reaction.
