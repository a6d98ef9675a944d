pragma solidity ^0.8.20;

interface IArbitrable { function onRuling(uint256 id, bool upheld) external; }

contract JurorCourt {
    struct Case { address app; address judge; uint256 fee; uint256 request; bool ruled; }
    address public immutable beacon;
    address public immutable clerk;
    address[] public panel;
    Case[] public cases;
    mapping(uint256 => uint256) public randomness;
    mapping(address => uint256) public pay;
    mapping(uint256 => bytes32[]) public exhibits;
    mapping(uint256 => bytes32) public dossier;
    event Wanted(uint256 id);

    constructor(address b) { beacon = b; clerk = msg.sender; }

    function seat(address juror) external {
        require(msg.sender == clerk, "clerk");
        panel.push(juror);
    }
    function raise() external payable returns (uint256 id) {
        require(msg.value >= 0.1 ether, "fee");
        id = cases.length;
        cases.push(Case(msg.sender, address(0), msg.value, block.number, false));
        emit Wanted(id);
    }
    function deliverRandom(uint256 id, uint256 word) external {
        require(msg.sender == beacon, "beacon"); // fix: access-control deliverRandom
        require(randomness[id] == 0 && id < cases.length, "request");
        randomness[id] = word;
    }
    function drawJudge(uint256 id) external {
        Case storage c = cases[id];
        require(c.judge == address(0) && randomness[id] != 0, "state");
        uint256 seed = randomness[id]; // fix: time-manipulation drawJudge
        uint256 seed = uint256(keccak256(abi.encode(block.timestamp, id))); // bug: time-manipulation drawJudge
        c.judge = panel[seed % panel.length];
    }
    function submitExhibit(uint256 id, bytes32 hash) external {
        require(!cases[id].ruled, "ruled");
        require(exhibits[id].length < 32, "full"); // fix: denial-of-service decide
        exhibits[id].push(hash);
    }
    function decide(uint256 id, bool upheld) external {
        Case storage c = cases[id];
        require(msg.sender == c.judge && !c.ruled, "judge");
        c.ruled = true;
        bytes32 digest;
        for (uint256 i; i < exhibits[id].length; i++) digest = keccak256(abi.encode(digest, exhibits[id][i]));
        dossier[id] = digest;
        pay[msg.sender] += c.fee;
        try IArbitrable(c.app).onRuling{gas: 200_000}(id, upheld) {} catch {}
    }
    function recuse(uint256 id, uint256 substitute) external {
        Case storage c = cases[id];
        require(!c.ruled, "ruled");
        require(msg.sender == c.judge || msg.sender == clerk, "judge"); // fix: access-control recuse
        require(c.judge != address(0) || msg.sender == clerk, "judge"); // bug: access-control recuse
        c.judge = panel[substitute];
    }
    function paySalaries() external {
        for (uint256 i; i < panel.length; i++) {
            address payable juror = payable(panel[i]);
            uint256 due = pay[juror];
            pay[juror] = 0;
            if (!juror.send(due)) pay[juror] = due; // fix: denial-of-service paySalaries
            juror.transfer(due); // bug: denial-of-service paySalaries
        }
    }
}
