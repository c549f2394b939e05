coindash-profile: 1
music: 40
key: dash 44 -1
button: pause 6 7
record: 0123abcd 900 gold
record: assisted daily-2027-01-01 1500 bronze
score: 1200 7000 20000
score: assisted 90 600 20001
end:
