// The words of rulebook English, and what each comes to. See ideas.h for how they are looked up.
#pragma once

// `wordings` are phrases, as in phrase.h, parted by semicolons and without articles or possessives.
// A verb also stands for its forms in -ing and -ed. `meaning` is any number of the grammar's own
// words, which are figures or are written as the readers in said_*.c write them.
typedef struct {
    const char *meaning, *wordings;
} Sense;

// The last has no meaning.
extern const Sense LEXICON[];

// Articles and possessives, which a phrase passes over.
extern const char UNSPOKEN[];

// Past tenses that do not end in -ed, each before its verb. The last is NULL.
extern const char *const STRONG_VERBS[][2];

// What wargamers call troops and ground, each before the names that a game may have for them.
extern const Sense NICKNAMES[];
