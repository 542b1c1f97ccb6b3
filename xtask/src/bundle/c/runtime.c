/* What the generated code calls. Paragraphs are separated by blank lines, and each opens with a
   comment that gives the name it defines. A bundle gets only the paragraphs that it names, without
   their comments. A paragraph may use those above it.

   The names are short because they make up much of a bundle. V is void; U and W are unsigned, and
   I and J signed, with 32 and 64 bits. M is the memory, N its number of 64 KiB pages, P the stack
   pointer, and the stack has STACK bytes from FLOOR up. A, G, R and K with a number are left for
   abbreviations. */

/* stop: ends the program with a complaint. */
static V stop(const char*s){fprintf(stderr,"error: %s\n",s);exit(101);}

/* T: traps. */
static V T(V){stop("the program panicked or ran out of memory");}

/* K: moves the stack pointer. A leaf function may use 128 bytes below it without moving it. */
static V K(U a){if(a-FLOOR-256>STACK-256)stop("stack overflow");P=a;}

/* H: loads 16 bits. Adding the offset o to the pointer, where it cannot wrap, lets a compiler tell
   the fields of one value apart. */
static U H(U a,U o){unsigned short v;memcpy(&v,M+a+o,2);return v;}

/* L: loads 32 bits. */
static U L(U a,U o){U v;memcpy(&v,M+a+o,4);return v;}

/* Q: loads 64 bits. */
static W Q(U a,U o){W v;memcpy(&v,M+a+o,8);return v;}

/* Y: stores 16 bits. */
static V Y(U a,U o,unsigned short v){memcpy(M+a+o,&v,2);}

/* S: stores 32 bits. */
static V S(U a,U o,U v){memcpy(M+a+o,&v,4);}

/* X: stores 64 bits. */
static V X(U a,U o,W v){memcpy(M+a+o,&v,8);}

/* B: L without an offset. */
static U B(U a){U v;memcpy(&v,M+a,4);return v;}

/* O: S without an offset. */
static V O(U a,U v){memcpy(M+a,&v,4);}

/* E: selects without a branch. */
static U E(U c,U a,U b){return b^((a^b)&(0u-!!c));}

/* EW: the same in 64 bits. */
static W EW(U c,W a,W b){return b^((a^b)&(0ULL-!!c));}

/* C: copies bytes. */
static U C(U a,U b,U n){memmove(M+a,M+b,n);return a;}

/* Z: fills bytes. */
static U Z(U a,U v,U n){memset(M+a,v&255,n);return a;}

/* compare: orders two runs of bytes. */
static U compare(U a,U b,U n){return memcmp(M+a,M+b,n);}

/* grow: adds pages. They are not cleared, so that they cost nothing until they are used. */
static U grow(U n){V*m=n<65536-N?realloc(M,(size_t)(N+n)<<16):0;if(!m)return~0u;
M=(unsigned char*)m;N+=n;return N-n;}

/* pages: the size of the memory. */
static U pages(V){return N;}

/* get: the import `read`. */
static U get(U a,U n){n=(U)fread(M+a,1,n,stdin);return!n&&ferror(stdin)?~0u:n;}

/* put: the import `write`. */
static U put(U s,U a,U n){FILE*f=s==1?stdout:stderr;
if(fwrite(M+a,1,n,f)==n&&!fflush(f))return 1;
#ifdef EPIPE
if(s==1&&errno==EPIPE)exit(0);
#endif
return 0;}

/* quit: the import `exit`. */
static V quit(U a){exit((I)a);}

/* pop: counts the set bits. */
static U pop(W a){a-=a>>1&0x5555555555555555ULL;
a=(a&0x3333333333333333ULL)+(a>>2&0x3333333333333333ULL);
return(U)((a+(a>>4)&0xf0f0f0f0f0f0f0fULL)*0x101010101010101ULL>>56);}

/* ctz: counts trailing zeros, by a de Bruijn sequence. Compilers know this form. */
static U ctz(U a){static const unsigned char t[32]={0,1,28,2,29,14,24,3,30,22,20,15,25,17,4,8,31,
27,13,23,21,19,16,7,26,12,18,6,11,5,10,9};return a?t[(a&0-a)*0x77cb531u>>27]:32;}

/* ctzw: the same in 64 bits. */
static U ctzw(W a){static const unsigned char t[64]={0,1,48,2,57,49,28,3,61,58,50,42,38,29,17,4,62,
55,59,36,53,51,43,22,45,39,33,30,24,18,12,5,63,47,56,27,60,41,37,16,54,35,52,21,44,32,23,11,46,26,
40,15,34,20,31,10,25,14,19,9,13,8,7,6};return a?t[(a&0-a)*0x3f79d71b4cb0a89ULL>>58]:64;}

/* clz: counts leading zeros. */
static U clz(U a){a|=a>>1;a|=a>>2;a|=a>>4;a|=a>>8;a|=a>>16;return 32-ctz(a+1);}

/* clzw: the same in 64 bits. */
static U clzw(W a){return a>>32?clz((U)(a>>32)):32+clz((U)a);}

/* rol: rotates left. */
static U rol(U a,U n){return a<<(n&31)|a>>(0-n&31);}

/* ror: rotates right. */
static U ror(U a,U n){return rol(a,0-n);}

/* rolw: rotates 64 bits left. */
static W rolw(W a,W n){return a<<(n&63)|a>>(0-n&63);}

/* rorw: rotates 64 bits right. */
static W rorw(W a,W n){return rolw(a,0-n);}

/* F: rounds to float, which undoes excess precision and prevents fused operations. */
static float F(float a){volatile float v=a;return v;}

/* D: the same for double. */
static double D(double a){volatile double v=a;return v;}

/* UF: the float with these bits. */
static float UF(U a){float v;memcpy(&v,&a,4);return v;}

/* FU: the bits of a float. */
static U FU(float a){U v;memcpy(&v,&a,4);return v;}

/* WD: the double with these bits. */
static double WD(W a){double v;memcpy(&v,&a,8);return v;}

/* DW: the bits of a double. */
static W DW(double a){W v;memcpy(&v,&a,8);return v;}

/* fsign: a with the sign of b. */
static float fsign(float a,float b){return UF(FU(a)<<1>>1|FU(b)>>31<<31);}

/* fneg: flips the sign, of a zero or a NaN too. */
static float fneg(float a){return UF(FU(a)^1u<<31);}

/* dsign: a with the sign of b. */
static double dsign(double a,double b){return WD(DW(a)<<1>>1|DW(b)>>63<<63);}

/* dneg: flips the sign, of a zero or a NaN too. */
static double dneg(double a){return WD(DW(a)^1ULL<<63);}

/* dmin: NaN wins, and -0 is below 0. */
static double dmin(double a,double b){return a<b?a:b<a?b:a==b?WD(DW(a)|DW(b)):a+b;}

/* dmax: likewise. */
static double dmax(double a,double b){return a>b?a:b>a?b:a==b?WD(DW(a)&DW(b)):a+b;}

/* dtrunc: rounds towards zero. */
static double dtrunc(double a){return a<0?ceil(a):floor(a);}

/* dnear: rounds to the nearest integer, and a tie to the even one. */
static double dnear(double a){double m=dsign(a,1),b=4503599627370496.;
return m<b?dsign(D(m+b)-b,a):a;}

/* toI: converts, with saturation, and NaN to 0. */
static U toI(double a){return a>=2147483647.?~0u>>1:a>-2147483648.?(U)(I)a:a<0?1u<<31:0;}

/* toU: likewise. */
static U toU(double a){return a>=4294967295.?~0u:a>0?(U)a:0;}

/* toJ: likewise. */
static W toJ(double a){double b=9223372036854775808.;
return a>=b?~0ULL>>1:a>-b?(W)(J)a:a<0?1ULL<<63:0;}

/* toW: likewise. Some compilers convert only what fits a signed number. */
static W toW(double a){double b=9223372036854775808.;
return a>=b*2?~0ULL:a>=b?toJ(a-b)|1ULL<<63:a>0?toJ(a):0;}

/* start: checks what the translation assumes, and makes the memory. */
static V start(V){U v=1;
if(sizeof v!=4||sizeof(W)!=8||!*(char*)&v)stop("needs a little-endian machine with 32-bit int");
#ifdef SIGPIPE
signal(SIGPIPE,SIG_IGN);
#endif
M=(unsigned char*)calloc(N,65536);if(!M)T();}
