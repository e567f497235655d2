# Open, model-written word lists for the LIWC categories that the bankruptcy paper uses. They are not LIWC, and were
# not made from it. `*` stands for any ending, and `includes` adds the words of the categories above.
function:
  words: >-
    a an the i me my mine myself we us our ours ourselves you your yours he him his she her hers it its itself they
    them their theirs themselves this that these those who whom whose which what whatever whichever anyone anything
    someone something everyone everything nothing other others another such about above across after against along
    among around as at before behind below beneath beside between beyond by despite down during except for from in
    inside into near of off on onto out outside over per since than through throughout to toward towards under unlike
    until up upon versus via with within without am is are was were be been being have has had having do does did
    doing can cannot could may might must shall should will would can't couldn't don't doesn't didn't isn't aren't
    wasn't weren't hasn't haven't won't wouldn't and or but nor so yet because although though while whereas if
    unless whether when whenever where wherever how however therefore thus also again already almost even ever here
    there then now just only quite rather too very no not never none neither
anger:
  words: >-
    abus* accus* aggress* anger* angr* annoy* antagoni* argu* assault* attack* battl* bitter* blam* cheat* confront*
    contempt* cruel* destroy* destruct* enem* fight* fought frustrat* furious* fury grievance* harass* hate* hatred
    hostil* insult* kill* malicious* offend* outrag* protest protested protests punish* rage resent* retaliat*
    revenge sabotag* threat* violat* violen* war wars weapon*
negemo:
  includes: [anger]
  words: >-
    abandon* advers* afraid alarm* anxi* ashamed awful* bad badly burden* concerned crises crisis damag* danger*
    defeat* depress* despair* desperat* devastat* difficult* disadvantag* disappoint* disaster* discourag* distress*
    disturb* doubt* dread* fail* fault* fear* grief grim guilt* harm harmed harmful harming harms hopeless* hurt*
    impair* inadequa* inferior* lose loses losing loss losses lost miser* miss missed mistak* neglect* nervous* pain
    painful* panic* pessimis* poor* pressur* problem* regret* reject* risk* ruin* sad sadly serious* severe* shock*
    sorry strain* stress* struggl* suffer* terribl* traged* troubl* uncertain* unfavo* unfortunate* unhapp* unsuccess*
    upset* victim* vulnerab* weak* worr* worse* worst wrong*
posemo:
  words: >-
    accept* admir* advantag* agree agreed appreciat* assur* attractiv* award* beaut* benefi* best better bright*
    calm* celebrat* cheer* comfort* commit* confiden* creativ* delight* eager* ease easier easily easy efficien*
    encourag* enjoy* enthusias* excellen* excit* fair fairly faith* favo* fine fortunat* free friendl* gain gained
    gaining gains generous* glad* good grateful* great greater greatest happi* happy health healthy helpful* honest* honor*
    hope hoped hopeful* hopes ideal* impress* improv* innovat* inspir* joy* kindness love* loyal* nice* opportun*
    optimis* outstanding peace* perfect* pleas* popular* positiv* prais* pride profit* promis* prosper* proud* relief
    reliev* reward* safe safely safety satisf* secure strength* strong* succe* superior support* thank* thriv*
    trust trusted useful* valuabl* value valued values welcom* well win winning wins wisdom wise wonderful* worth*
affect:
  includes: [posemo, negemo]
  words: attitude* emotion* feeling* mood* passion* sentiment* surpris*
social:
  words: >-
    we us our ours ourselves you your yours he him his she her hers they them their theirs themselves who whom
    someone anyone everyone adult* advice advis* announc* ask* audience* boy* brother* call called calls child*
    citizen* client* colleague* communicat* communit* companion* confer conference* consult* contact* conversation*
    counsel* customer* daughter* discuss* employee* explain* famil* father* friend* girl* group groups guest* help
    helped helping helps human* husband* inform informed interview* invit* listen* man meet meeting* meets member*
    men messag* met mother* negotiat* neighbo* parent* participa* parties partner* party people* person* public
    relationship* replie* reply request* said say says share shared sharing sister* social* societ* son sons speak*
    spoke* staff talk* team* tell* told visit* wife wives woman women
cogproc:
  words: >-
    absolute* accordingly affect affected affecting affects all allow* alternativ* although always ambigu* analy* any
    apparent* appear* approximat* assess* assum* attribut* aware* based basis because belie* but caus* certain*
    chang* choice* choos* clarif* clear* compar* complete* conclu* consequen* consider* contingen* could decid*
    decision* defin* depend* determin* differ* doubt* effect effects either entire* estimat* evaluat* eviden* exact*
    except* exclu* expect* explain* explanation* fact facts find* found generally guess* hence how however hypothe*
    idea ideas identif* if impli* imply indeed indicat* infer inferred influenc* inform* instead intend* intent*
    interpret* judg* justif* knew know* lack* lead leading leads learn* led likel* logic* may maybe mean meaning*
    means might must necessar* need* never obvious* opinion* option options or otherwise ought perhaps possib*
    potential* precis* presum* probab* purpose* question* rather rational* realiz* reason* recogni* reflect* relat*
    resolv* result* seem* should since solution* solv* some somewhat specific* suggest* suppos* sure therefore think*
    thought* thus uncertain* unclear understand* understood unknown unless unlikely usually vary varies versus want*
    whereas whether why wish* without would
percept:
  words: >-
    audibl* audio* bitter black blue bright* cold* color* colour* cool* dark* dry eye* feel feels felt flavo* glanc*
    gray green hand hands hard harder hear heard hearing hears heat* heavy hot image* light lighter listen* look*
    loud* nois* observ* odor* pictur* press quiet* red rough* said saw say says scent* screen* see seeing seen sees
    sharp* show showed showing shown shows sight* silen* skin smell* smooth* soft softer sound sounds speak* sweet*
    tast* thick* thin touch* view viewed viewing views visib* visual* voice* warm* watch* weight wet white yellow
bio:
  words: >-
    alcohol* arm arms ate beer* beverage* blood* bodies body bone* brain* bread breakfast* breath* cancer* cardi*
    chronic* clinic* coffee cook* dental diabet* diagnos* diet* dinner* disease* doctor* dose* drink* drug* eat
    eating epidemic* exercise face fat feed* fitness flu food* foot fruit* head heal healing health* heart* hospital*
    hunger hungry ill illness* infect* injur* kidney* life liver lives living lunch* lung* meal* meat* medic* milk muscl*
    nurs* nutrition* organ organs pain pandemic* patient* pharma* physical* physician* pregnan* prescription*
    restaurant* sex* sick* skin sleep* snack* sugar* surgeon* surger* surgical* symptom* therap* tissue* tumor* vaccin* virus* vitamin*
    water wellness wine* wound*
drives:
  words: >-
    we us our ours ourselves abilit* able accomplish* achiev* acquir* advanc* allianc* ally ambiti* approv* associat*
    attain* authori* avoid* award* beat benefit* best better bonus* capab* caution* challeng* chief collaborat*
    command* compet* control* cooperat* danger* defend* demand* direct director* dominan* dominat* earn* effort*
    enforc* exceed* excel* execut* fail* force* gain* goal* govern* hazard* hedg* improv* incentiv* influenc* join*
    lead leader* leading leads lose losing loss losses manag* master* member* obtain* officer* opportun* overcom*
    partner* power* president* prevent* prize* profit* progress* promot* protect* rank* regulat* reward* risk*
    safe* secur* senior strateg* strength* strong* succe* superior supervis* target* team* threat* together top
    unsafe warn* weak* win winning wins won
relativ:
  words: >-
    above across after afterward* again ago ahead already always annual* approach* area* around arriv* at away back
    before began begin* behind below beneath beside between beyond big bigger border* bottom bring* brought came
    carr* central close closed closer closing come comes coming continu* current* cycle* daily date* day days decade*
    declin* decreas* deep* delay* deliver* depart* distan* down downward* driv* drop* during earl* east* edge end
    ended ending ends enter* exit* expand* expansion* extend* fall* far fast* fell final* first flow* follow* forward
    front further future global* go goes going gone grew grow* high* hour* immediate* in increas* initial* inner
    inside interim internal* international* into large* last late later latest left level* local* locat* long longer
    low lower* lowest middle month* move* moving narrow* near* new next north* now off often old* on once ongoing
    onto out outside over past period* place* position* previous* prior quarter* quick* rapid* reach* recent*
    region* remov* rise* rising rose run* season* ship* short* since site* slow* small* soon south* space* start*
    step* stop* subsequent* temporar* term then through throughout time* timing today toward* transfer* transport*
    travel* under until up upper upward* week* went west* when where while wide* within world* year*
focuspast:
  words: >-
    was were been had did didn't wasn't weren't hadn't ago already earlier former formerly historical historically
    past previous previously prior yesterday accepted achieved acquired added agreed announced appeared asked became
    began believed bought brought built called came caused changed closed completed continued contributed created
    decided declined decreased delivered described determined developed drove earned ended entered expanded
    experienced failed fell felt followed found gained gave generated got grew happened held helped improved included
    increased incurred issued kept knew learned led left lost made meant met moved needed occurred opened paid
    provided purchased ran reached received recognized recorded reduced remained repaid reported resulted rose said
    saw seemed sent showed signed sold spent started stopped thought told took totaled tried turned used wanted went
    won worked wrote
focuspresent:
  words: >-
    am is are be being has have do does don't doesn't isn't aren't hasn't haven't can cannot can't current currently
    now nowadays present presently today appear appears become becomes begin begins believe believes bring brings
    come comes consider considers consist consists contain contains continue continues depend depends describe
    describes determine determines exist exists feel feels find finds get gets give gives go goes help helps hold
    holds include includes involve involves keep keeps know knows maintain maintains make makes mean means meet meets
    need needs offer offers operate operates pay pays provide provides receive receives reflect reflects remain
    remains represent represents require requires say says see sees seem seems sell sells serve serves take takes
    think thinks try tries use uses want wants work works
focusfuture:
  words: >-
    will won't shall may might ahead anticipat* coming eventual* expect expectation* expected expecting expects
    forecast* foresee* forthcoming future henceforth hope hopes hoping imminent* impending intend intends
    onward* outlook pending plan planned planning plans predict* projected projection* promis* prospect*
    someday soon thereafter tomorrow upcoming
