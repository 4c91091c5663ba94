namespace Discade
{
    // Something that a model does at a set time. A reset of the chip cancels it, unless it is
    // `offChip`.
    public sealed class Alarm
    {
        public Alarm(Board board, Action ring, bool offChip = false)
        {
            time = board.Time;
            Ring = offChip ? ring : () =>
            {
                try
                {
                    if(!board.IsDown)
                    {
                        ring();
                    }
                }
                catch when(board.IsSwitchedOff)
                {
                }
            };
            time.Add(this);
            if(!offChip)
            {
                board.ChipReset += Cancel;
            }
        }

        public Action Ring { get; }
        public long Due { get; private set; } = long.MaxValue;
        public bool IsSet => Due != long.MaxValue;

        public void At(long due)
        {
            Due = due;
            time.WakeBy(due);
        }

        public void After(long delay) => At(time.Now + delay);

        public void Cancel() => Due = long.MaxValue;

        private readonly Timeline time;
    }

    // The board's time. All alarms share one of Renode's clock entries, as those are costly.
    public sealed class Timeline
    {
        public Timeline(Machine machine, Processor cpu)
        {
            clock = machine.ClockSource;
            this.cpu = cpu;
            ringDue = RingDue;
            clock.AddClockEntry(new ClockEntry(1, TimeInterval.TicksPerSecond, ringDue, machine,
                "alarms", enabled: false, workMode: WorkMode.OneShot));
        }

        // Exact inside an alarm and inside an access to a Block.
        public long Now => (long)clock.CurrentValue.Ticks;

        // The totals of Stall and of Polled.
        public long StalledTime { get; private set; }
        public long PollingTime { get; private set; }

        // The processor does nothing for this long, not even take an interrupt.
        public void Stall(long duration) => StalledTime += Skip(duration);

        // A model calls this when the firmware reads a flag that is not ready, or reads the time.
        // Emulating a tight polling loop is slow, so its time is skipped: up to `readyAt` if the
        // model knows that, or else in growing steps.
        public void Polled(long? readyAt = null)
        {
            var executed = cpu.ExecutedInstructions;
            var tight = executed - executedAtPoll < TightLoopInstructions;
            executedAtPoll = executed;
            polls = tight ? polls + 1 : 1;
            if(polls <= (readyAt == null ? PollsBeforeGuessing : 1))
            {
                pollingSince = Now;
                return;
            }
            var step = Math.Min(readyAt - Now ?? (Now - pollingSince) / 2, Math.Min(LongestSkip, wakeAt - Now));
            if(readyAt == null || step >= Units.Us)
            {
                PollingTime += Skip(Math.Max(step / Units.Us, 1) * Units.Us);
            }
        }

        // A loop that writes, or that turns to another block, is getting on with something.
        public void Accessed(Region region, bool writing)
        {
            polls = writing || region != lastAccessed ? 0 : polls;
            lastAccessed = region;
            Sync();
        }

        // Brings Now up to the instruction that is running.
        public void Sync()
        {
            if(!ringing && cpu.OnPossessedThread)
            {
                cpu.SyncTime();
            }
        }

        public void Add(Alarm alarm) => alarms.Add(alarm);

        public void WakeBy(long due)
        {
            if(ringing || due >= wakeAt)
            {
                return;
            }
            Arm(due);
            cpu.Yield();
        }

        private long Skip(long duration)
        {
            var microseconds = (duration + Units.Us - 1) / Units.Us;
            cpu.SkipTime(TimeInterval.FromMicroseconds((ulong)microseconds));
            cpu.Yield();
            return microseconds * Units.Us;
        }

        private void Arm(long due)
        {
            wakeAt = due;
            var delay = (ulong)Math.Max(due - Now, 1);
            clock.ExchangeClockEntryWith(ringDue, e => e.With(period: delay, value: 0, enabled: true));
        }

        private void RingDue()
        {
            ringing = true;
            Alarm next;
            while((next = Earliest()).Due <= Now)
            {
                next.Cancel();
                next.Ring();
            }
            ringing = false;
            Arm(Math.Min(next.Due, Now + Units.Second));
        }

        private Alarm Earliest()
        {
            var earliest = alarms[0];
            foreach(var alarm in alarms)
            {
                earliest = alarm.Due < earliest.Due ? alarm : earliest;
            }
            return earliest;
        }

        private const ulong TightLoopInstructions = 60;
        private const int PollsBeforeGuessing = 3;
        private const long LongestSkip = 200 * Units.Us;

        private readonly IClockSource clock;
        private readonly Processor cpu;
        private readonly Action ringDue;
        private readonly List<Alarm> alarms = new();
        private long wakeAt = long.MaxValue, pollingSince;
        private ulong executedAtPoll;
        private Region lastAccessed;
        private int polls;
        private bool ringing;
    }
}
