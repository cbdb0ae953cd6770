"""An emergency room's queue of minor cases, ordered with referrals first or quick visits first."""
