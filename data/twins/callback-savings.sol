pragma solidity ^0.8.20;

contract Guarded {
    uint256 private _entered = 1;
    error Reentrant();
    modifier nonReentrant() { _lock(); _; _entered = 1; }
    function _lock() private { if (_entered == 2) revert Reentrant(); _entered = 2; }
}
contract Jars is Guarded {
    struct Jar { address saver; uint256 saved; uint256 unlock; }
    mapping(uint256 => Jar) public jars;
    mapping(address => uint256) public pocket;
    mapping(address => uint256) public presents;
    uint256 public made;
    function start(uint256 unlock) external payable nonReentrant { jars[++made] = Jar(msg.sender, msg.value, unlock); }
    function smash(uint256 id) external nonReentrant {
        Jar storage j = jars[id];
        require(j.saver == msg.sender && j.unlock <= block.timestamp);
        _transferEth(msg.sender, j.saved);
        delete jars[id];
    }
    function pour(uint256 from, uint256 into)
        external
        nonReentrant // fix: reentrancy smash
    {
        require(jars[from].saver == msg.sender && from != into && jars[into].unlock >= jars[from].unlock);
        jars[into].saved += jars[from].saved;
        delete jars[from];
    }
    function send(address friend) external payable nonReentrant { presents[friend] += msg.value; }
    function unwrap()
        external
        nonReentrant // fix: reentrancy unwrap
    {
        _transferEth(msg.sender, presents[msg.sender]);
        presents[msg.sender] = 0;
    }
    function stash() external payable { pocket[msg.sender] += msg.value; }
    function unstash(uint256 v) external { pocket[msg.sender] -= v; _transferEth(msg.sender, v); }
    function _transferEth(address to, uint256 v) internal { (bool ok, ) = to.call{value: v}(""); require(ok); }
}
