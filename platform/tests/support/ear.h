// What comes out of the mixer. SDL's disk driver writes into a short pipe, so sound goes on only as
// fast as the test listens, however busy the machine is.
#ifndef REPRISE_TESTS_EAR_H
#define REPRISE_TESTS_EAR_H

// Call it before audio is opened, and the other before it is closed.
void start_listening(void);
void stop_listening(void);

// The same, through ALSA to a device that takes only so many channels. Its first two are heard.
void start_listening_to_speakers(int count);

typedef struct heard {
    int left, right;         // the last sample of each side
    int peak_elsewhere;      // the largest size of any sample of a further channel
    int peak;                // the largest size of any sample
    double sounding_seconds; // for how long it was not silent
    double energy; // the mean square of the samples, of which full scale is 1, times the seconds
} heard;

// The next stretch of sound.
heard listen_for(double seconds);

// Passes over what was mixed before now, and returns the moment after that.
heard listen_now(void);

#endif
