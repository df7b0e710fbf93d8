moving-title = 移动与硬降
moving-text = 方块从顶部出现。把一行从左到右填满，这一行就会消除。把方块移到缺口上方，然后硬降：它会直接落到底并锁定。课程里方块不会自己下落，慢慢来。
moving-1 = 把方形的 O 块放进缺口。
moving-2 = 长条 I 块正好填满这一行。
moving-3 = 两个方块，两个缺口。按住方向键，方块会一直滑到墙边。
moving-4 = 填上两个缺口，消除最底下一行。

rotating-title = 旋转
rotating-text = 大多数缺口都要转一下方块才放得进。一个键顺时针转，一个键逆时针转，还有一个键转 180°。趁上方还有空间先旋转，再对准位置。
rotating-1 = 把 J 块竖起来，消除三行。
rotating-2 = L 块要往另一个方向转。消除三行。
rotating-3 = 把 T 块倒过来，消除两行。
rotating-4 = 把每一块都转到合适的朝向，消除三行。

ghost-title = 影子与预览
ghost-text = 底部那个淡淡的方块叫影子，它标出硬降后的落点，所以要看影子，别盯着方块。场地旁的预览显示接下来的方块：记得给它们留位置。
ghost-1 = 把影子对准缺口，消除这一行。
ghost-2 = 消除这一行。下一块是 L，把宽的缺口留给它。
ghost-3 = 看看预览，给每一块找好缺口，消除这一行。

hold-title = 暂存
hold-text = 方块没处放时，可以把它暂存起来，先用下一块。再按一次暂存就能换回来。每放下一块之前只能换一次。
hold-1 = O 块放不进去。把它暂存，用 I 块消除这一行。
hold-2 = 暂存里有一个 T 块。把它换出来，消除两行。
hold-3 = 三块里有一块是多余的。用另外两块消除两行。

holes-title = 不留空洞
holes-text = 上方被盖住的空格叫空洞。不把上面的全部消掉，这一行就消不了。每次硬降前，先确认影子的底边处处贴着地形。
holes-1 = S 块要躺在台阶上。放下它，不留空洞。
holes-2 = S 块和 Z 块也能竖在台阶上。放下这两块，不留空洞。
holes-3 = 放下全部四块，不留空洞。

flat-title = 堆得平整
flat-text = 地形平整，什么方块都有地方放。参差不齐，就只能苦等某一块，其他方块越堆越高。先填低处，别起高塔。这一课里，最右一列要空着。
flat-1 = 填平凹处，高低差不能超过一格。
flat-2 = 两格深的凹处可以用 J 块或 L 块填。高低差不能超过一格。
flat-3 = 放下全部三块，不留空洞，高低差不超过一格。

well-title = 留一口井
well-text = 高手会堆九列、空一列，空着的这一列叫井。各行都只差一格，等着一次大消除。只要有一格盖住井口，下面的行就全都消不了。
well-1 = 空出最右一列，不留空洞。
well-2 = 这次有三块。空出最右一列，不留空洞。
well-3 = 井也可以留在左边。让它空着，不留空洞。

quads-title = 消四
quads-text = 一次消除四行叫消四，只有 I 块做得到。它的得分是四次消一的两倍。在对战中，消四会给对手送去四行垃圾行，而消一没有攻击。
quads-1 = 把 I 块竖起来，插进井里。
quads-2 = 先补齐第四行，再消四。
quads-3 = I 块来早了。先暂存，等四行都堆好再用。

finesse-title = 极简操作：靠墙
finesse-text = 极简操作就是用最少的按键放好每一块，不用手忙脚乱也能变快。按住方向键，方块会一直滑到墙边。这叫 DAS，只算一次按键。
finesse-1 = 按一次键就能把 O 块送到墙边。
finesse-2 = 落点离墙一列：先滑到墙边，再往回点一下。
finesse-3 = 这里每一块最多只需按两次键。

finesse-turns-title = 极简操作：旋转
finesse-turns-text = 朝一边转三次，等于朝另一边转一次，所以两个旋转键都要用。顺序也有讲究：先到墙边再旋转，方块会停在离墙一列的位置。
finesse-turns-1 = 逆时针转一次就够了。
finesse-turns-2 = 先滑到墙边，再旋转。共两次按键。
finesse-turns-3 = 每一块按两次键。

tucks-title = 软降与塞块
tucks-text = 软降让方块下落而不锁定，所以落地后还能移动。把它平移到屋檐下面，就叫塞块。硬降够不着的空缺，可以这样补上。
tucks-1 = 把 L 块软降到屋檐旁，平移塞进去，再硬降。
tucks-2 = 把 J 块往右塞进去。
tucks-3 = 塞入 L 块，再用 I 块消除最底下一行。

kicks-title = 踢墙
kicks-text = 方块没有空间旋转时，游戏会试着把它挪开一两格，这就是踢墙。让方块竖着落在缺口处再旋转，踢墙就可能把它带进直接落不进去的位置。
kicks-1 = 旋转 S 块，软降到底，再朝同一方向转一次。
kicks-2 = Z 块是它的镜像：两次都朝另一个方向转。
kicks-3 = 让 L 块竖着落到底，再转回平躺，消除最底下一行。

t-spin-single-title = T-spin 消一（T1）
t-spin-single-text = T 坑是带屋檐的 T 形缺口，四个角里有三个被占住。让 T 块竖着落进去，最后一步用旋转到位，这就是 T-spin。消一行叫 T1，能打出两行攻击。
t-spin-single-1 = 让 T 块的凸起背对屋檐，软降到底，再转到凸起朝下。
t-spin-single-2 = 屋檐在右边，所以两次都逆时针转。
t-spin-single-3 = 找到 T 坑，做出 T1。

t-spin-double-title = T-spin 消二（T2）
t-spin-double-text = 两行都只差 T 坑没填时，最后一步把 T 块转进去，就是 T-spin 消二，简称 T2。它能打出四行攻击，和消四一样多，却只用一半的行数。它是对战的主力。
t-spin-double-1 = 让 T 块的凸起背对屋檐，软降到底，再转到凸起朝下。
t-spin-double-2 = 这次屋檐在右边。做出 T2。
t-spin-double-3 = 先填上左边的缺口，再做出 T2。

t-slots-title = 搭 T 坑
t-slots-text = T 坑不是等来的，是搭出来的。找一个三格宽、中间凹下一格的缺口，再在一端架一块，正好伸出一格当屋檐，其余留给 T 块。
t-slots-1 = 用 O 块搭屋檐，再做出 T2。
t-slots-2 = S 块平放，既能补齐这一行，又能搭出屋檐。
t-slots-3 = 用 L 块和 Z 块搭出 T 坑，再做出 T2。
t-slots-4 = T 块来早了。先暂存，搭好屋檐，再做出 T2。

t-spin-mini-title = Mini T-spin
t-spin-mini-text = 墙壁算作两个被占住的角，所以贴墙踢进去的 T 块也算 T-spin。如果凸起两侧的角有一个空着，就只算 Mini。Mini 攻击很低，但不会断 B2B。
t-spin-mini-1 = 让 T 块平着贴墙落到底，再转进凹处。
t-spin-mini-2 = 贴着右墙做出 Mini T-spin。
t-spin-mini-3 = 先用 O 块补齐这一行，再做出 Mini T-spin。

t-spin-triple-title = T-spin 消三（T3）
t-spin-triple-text = T 块最远的踢墙是横移一格、下移两格。把它平着塞到屋檐下最深处，再朝背离墙的方向旋转，它就会钻进三行高的坑里。这就是 T3，能打出六行攻击。
t-spin-triple-1 = 让 T 块平着落到底，塞到屋檐下，再顺时针转。
t-spin-triple-2 = 坑在右边时，最后一下要逆时针转。
t-spin-triple-3 = 用 J 块搭屋檐，再做出 T3。

back-to-back-title = B2B
back-to-back-text = 消四和 T-spin 是特殊消除。特殊消除接着特殊消除，就叫 Back-to-Back，简称 B2B：得分多出一半，攻击也更高。中间可以照常堆叠，但任何普通消除都会断 B2B。
back-to-back-1 = 打出一次消四，再打一次。
back-to-back-2 = 用 T2 打开井口，再接一个消四。
back-to-back-3 = B2B 已经起了头。L 块不要消行，再用消四接上。

combos-title = 连击
combos-text = 连续每一块都消行，就是连击。连击数从第二次消除算起，连得越久，每次的攻击越高。只要有一块没消行，连击就断了。
combos-1 = 三块都要消行。
combos-2 = 两列宽的井几乎什么方块都能放。三块都要消行。
combos-3 = 三块都要消行。

four-wide-title = 4w 连击
four-wide-text = 留一个四列宽的井，井里留三格，这就是 4w。每块添四格，每次消行去掉四格，所以总是剩三格，两边堆多高就能连多久。让这三格尽量低，并且挨在一起。
four-wide-1 = 三块，每块消一行。
four-wide-2 = 四块，每块消一行。
four-wide-3 = 连续五块，保持连击不断。

digging-title = 挖掘
digging-text = 每行垃圾行都有一个缺口，消除垃圾行叫挖掘。填最上面的缺口之前，先看看下一个在哪：留在它上方的东西，都得先消掉才能继续挖。
digging-1 = 挖掉这两行，别在第二个缺口上方留东西。
digging-2 = 挖掉全部三行，别盖住下一个缺口。
digging-3 = 这几个缺口挨得很近。挖掉全部三行。

cancelling-title = 抵消垃圾行
cancelling-text = 场地旁的竖条表示待入场的垃圾行。只要你放下一块却没消行，它们就会升起。在那之前，你的攻击可以一行抵一行，所以要随时备好一次大消除。
cancelling-1 = 四行垃圾行要来了。用消四抵消。
cancelling-2 = 四行垃圾行要来了，放 S 块就挡不住。看看暂存。
cancelling-3 = 小消除也能积少成多：消三抵消两行，消二抵消一行。

all-spins-title = All-spin
all-spins-text = 在 league 规则下，任何方块都能做旋转消除：把它转进一个向左、向右、向上都动不了的位置。这样攻击不高，但算特殊消除，所以不会断 B2B。
all-spins-1 = 把 S 块转进去，保住 B2B。
all-spins-2 = 把 Z 块转进去，保住 B2B。
all-spins-3 = 让 J 块竖着落到底，再转到屋檐下躺平。

surge-title = B2B 蓄力
surge-text = 在 league 规则下，达到 B2B ×4 就开始蓄力，B2B 每多一次，蓄力就多一分。用普通消除断掉 B2B，蓄下的攻击就会一次全部打出。
surge-1 = 已经蓄好力了。用消一释放。
surge-2 = B2B 还差一次。先用消四蓄力，再释放。
surge-3 = 蓄力也能用来抵消。五行垃圾行要来了，现在就释放。

perfect-clears-title = 全消
perfect-clears-text = 把场地上的方块全部消掉，就是全消，也叫 PC，攻击非常高。把空位当成拼图：四格一组地数，别让任何方块冒出去。
perfect-clears-1 = 两个 L 块能拼成长方形。清空场地。
perfect-clears-2 = 用三块清空场地。
perfect-clears-3 = 五块正好填满两行。清空场地。

tall-perfect-clears-title = 四行全消
tall-perfect-clears-text = 大多数全消高四行，要用十块。玩家通常背下前六七块的定式，再解剩下的空位。中途可以消行，也可以用暂存调整块序。
tall-perfect-clears-1 = L、O、J 三块能拼成三列宽的长方形。清空场地。
tall-perfect-clears-2 = 用四块清空场地。五块里有一块用不上。
tall-perfect-clears-3 = 这是全消定式七巧板留下的空位。先塞入 J 块。
